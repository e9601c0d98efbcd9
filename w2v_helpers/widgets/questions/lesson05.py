"""Questions on training."""

from ...language import Text
from .question import Choice, Question

QUESTIONS = [
    Question(
        Text(
            "Training is over. What do we keep as the word vectors?",
            "学習が終わりました。単語ベクトルとして取っておくのは何でしょうか。",
        ),
        right=Choice(
            Text("The rows of `W_in`", "`W_in` の各行"),
            Text(
                "Filling in blanks was a pretext. To do it well, the model had to give similar "
                "rows to words that are used alike.",
                "穴埋めは、重みを学習させるための手段です。穴埋めをうまく解くために、"
                "モデルは使われ方の似た単語に似た行を与えるようになります。",
            ),
        ),
        wrong=[
            Choice(
                Text("The probabilities that the model predicts", "モデルが予測した確率"),
                Text(
                    "They describe one blank, and there are V of them. We want a short vector for "
                    "each word, and that is in the weights.",
                    "確率は 1 つの空欄についての答えで、V 個もあります。"
                    "ほしいのは単語ごとの短いベクトルで、それは重みの中にあります。",
                ),
            ),
            Choice(
                Text("The values of `h` in the last batch", "最後のミニバッチでの `h` の値"),
                Text(
                    "`h` is the mean of several words' rows. It stands for one context, and is "
                    "computed afresh for each example.",
                    "`h` は複数の単語の行の平均です。表しているのは 1 つのコンテキストで、"
                    "サンプルごとに計算し直されます。",
                ),
            ),
        ],
    ),
    Question(
        Text(
            "You leave `optimizer.zero_grad()` out of the training loop. What happens?",
            "学習ループに `optimizer.zero_grad()` を書き忘れると、どうなるでしょうか。",
        ),
        right=Choice(
            Text(
                "Each step also uses all the earlier gradients",
                "毎回の更新に、過去の勾配がすべて混ざる",
            ),
            Text(
                "`backward()` adds to `.grad`, and `step()` does not clear it. The loop runs, but "
                "old gradients keep pushing the weights.",
                "`backward()` は `.grad` に勾配を足し込み、`step()` はそれを消しません。"
                "ループは動きますが、古い勾配が重みを押し続けます。",
            ),
        ),
        wrong=[
            Choice(
                Text(
                    "PyTorch stops with an error at the second batch",
                    "2 つ目のミニバッチでエラーになって止まる",
                ),
                Text(
                    "Adding up gradients is sometimes done on purpose, so PyTorch says nothing. "
                    "That makes this bug easy to miss.",
                    "勾配をわざと足し合わせる使い方もあるので、PyTorch は何も言いません。"
                    "だからこそ見落としやすいバグです。",
                ),
            ),
            Choice(
                Text("The weights stay at their random start", "重みが最初の乱数のまま変わらない"),
                Text(
                    "That happens without `optimizer.step()`. Here the weights do move, but by "
                    "the wrong amounts.",
                    "そうなるのは `optimizer.step()` を忘れたときです。ここでは重みは動きますが、"
                    "動く量が正しくありません。",
                ),
            ),
        ],
    ),
    Question(
        Text(
            "On “You say goodbye and I say hello.” the loss falls steadily. What can you conclude?",
            "「You say goodbye and I say hello.」で学習すると、損失が順調に下がりました。"
            "ここから何が言えるでしょうか。",
        ),
        right=Choice(
            Text(
                "The model fits these six examples better",
                "モデルがこの 6 つのサンプルによく当てはまるようになった",
            ),
            Text(
                "And no more than that. Meaning needs many uses of each word, and has to be "
                "checked on the vectors themselves.",
                "言えるのはそこまでです。意味を学ぶには各単語の用例がたくさん必要で、"
                "学べたかどうかはベクトルそのものを調べて確かめます。",
            ),
        ),
        wrong=[
            Choice(
                Text("The vectors now hold the words' meanings", "ベクトルが単語の意味をとらえた"),
                Text(
                    "Eight tokens cannot teach meaning. The loss falls as the sentence is "
                    "memorised, while the vectors stay close to their random start.",
                    "8 トークンから意味は学べません。損失は文を丸暗記するだけでも下がり、"
                    "ベクトルには最初の乱数が色濃く残ります。",
                ),
            ),
            Choice(
                Text(
                    "With enough epochs the loss will reach 0",
                    "エポック数を増やせば、損失は 0 になる",
                ),
                Text(
                    "The contexts “say ___ and” and “and ___ say” give the same `h`, but their "
                    "targets are “goodbye” and “i”. No weights can be sure of both.",
                    "「say ＿＿ and」と「and ＿＿ say」は同じ `h` になりますが、"
                    "ターゲットは goodbye と i で異なります。どんな重みでも、"
                    "両方を確実に当てることはできません。",
                ),
            ),
        ],
    ),
]
