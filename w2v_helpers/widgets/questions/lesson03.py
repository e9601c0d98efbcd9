"""Questions on softmax and loss."""

from ...language import Text
from .question import Choice, Question

QUESTIONS = [
    Question(
        Text(
            "You add 100 to every score. What happens to the probabilities?",
            "すべてのスコアに 100 を足すと、確率はどうなるでしょうか。",
        ),
        right=Choice(
            Text("They do not change", "変わらない"),
            Text(
                "Every exponential is multiplied by the same number, which cancels in the "
                "division. That is why we may subtract the largest score to avoid overflow.",
                "指数関数の値すべてに同じ数が掛かり、割り算で打ち消されます。"
                "オーバーフローを防ぐために最大のスコアを引いてよいのは、このためです。",
            ),
        ),
        wrong=[
            Choice(
                Text("They become nearly equal", "ほぼ均等になる"),
                Text(
                    "They would if we divided the scores by their sum. Softmax takes exponentials "
                    "first, so only the differences between scores matter.",
                    "スコアをそのまま合計で割るなら、そうなります。"
                    "ソフトマックスは先に指数関数を通すので、効くのはスコアの差だけです。",
                ),
            ),
            Choice(
                Text("The largest goes to nearly 1", "最大のものがほぼ 1 になる"),
                Text(
                    "That comes of multiplying the scores by 100, which widens the gaps. Adding "
                    "leaves every gap as it was.",
                    "そうなるのは、スコアを 100 倍して差が広がったときです。足すだけなら、"
                    "差はそのままです。",
                ),
            ),
        ],
    ),
    Question(
        Text(
            "A model with 1,000 words starts at a loss of about 6.9. What does that tell you?",
            "語彙数 1,000 のモデルで、最初の損失が約 6.9 でした。ここから何がわかるでしょうか。",
        ),
        right=Choice(
            Text("It does as well as an even guess", "均等な当てずっぽうと同じ程度である"),
            Text(
                "Equal scores give the target 1/1000, and −ln(1/1000) is 6.9. ln V is the mark "
                "that training has to beat.",
                "スコアがすべて等しいとターゲットの確率は 1/1000 で、−ln(1/1000) は 6.9 です。"
                "ln V は、学習が進んだかどうかを測る基準になります。",
            ),
        ),
        wrong=[
            Choice(
                Text(
                    "There is a bug, as a loss cannot pass 1",
                    "損失は 1 を超えないはずなので、バグがある",
                ),
                Text(
                    "A probability cannot pass 1, but the loss is −ln p, which grows without "
                    "limit as p nears 0.",
                    "1 を超えないのは確率です。損失は −ln p なので、"
                    "p が 0 に近づくといくらでも大きくなります。",
                ),
            ),
            Choice(
                Text("It gets about 6.9% of the words wrong", "約 6.9% の単語を間違えている"),
                Text(
                    "The loss is not an error rate. It measures the probability given to the "
                    "right word, here exp(−6.9), or about 0.001.",
                    "損失は誤り率ではありません。正解の単語に与えた確率を測るもので、"
                    "ここでは exp(−6.9)、つまり約 0.001 です。",
                ),
            ),
        ],
    ),
    Question(
        Text(
            "The target has probability 0.2. What is the gradient of the loss for the target's "
            "score, and which way does an update move that score?",
            "ターゲットの確率が 0.2 です。ターゲットのスコアについての損失の勾配はいくつで、"
            "更新するとそのスコアはどちらに動くでしょうか。",
        ),
        right=Choice(
            Text("−0.8, and the score goes up", "勾配は −0.8 で、スコアは上がる"),
            Text(
                "`p - y` is 0.2 − 1. An update subtracts the gradient, so this score rises. Every "
                "other word has y = 0 and is pushed down.",
                "`p - y` は 0.2 − 1 です。更新では勾配を引くので、このスコアは上がります。"
                "ほかの単語は y = 0 なので、押し下げられます。",
            ),
        ),
        wrong=[
            Choice(
                Text("−0.8, and the score goes down", "勾配は −0.8 で、スコアは下がる"),
                Text(
                    "The number is right. But the gradient points to where the loss grows, so we "
                    "step against it, and subtracting −0.8 raises the score.",
                    "値は合っています。ただし勾配は損失が増える向きを指すので、"
                    "更新では逆向きに進みます。−0.8 を引けば、スコアは上がります。",
                ),
            ),
            Choice(
                Text("+0.8, and the score goes up", "勾配は +0.8 で、スコアは上がる"),
                Text(
                    "The score does go up. But raising it lowers the loss, so the slope is "
                    "negative: `p - y`, not `y - p`.",
                    "スコアは確かに上がります。ただし、スコアを上げると損失は下がるので、"
                    "傾きは負です。`y - p` ではなく `p - y` です。",
                ),
            ),
        ],
    ),
]
