"""Questions on negative sampling."""

from ...language import Text
from .question import Choice, Question

QUESTIONS = [
    Question(
        Text(
            "Why do we replace the softmax with negative sampling?",
            "ソフトマックスを負例サンプリングに置き換えるのは、なぜでしょうか。",
        ),
        right=Choice(
            Text(
                "So that an example needs only a few words' scores",
                "1 サンプルあたり、数語のスコアだけで済ませるため",
            ),
            Text(
                "The softmax scores all V words for every example. A yes/no question needs the "
                "target and K negatives, however large V is.",
                "ソフトマックスはサンプルごとに V 語すべてのスコアを計算します。"
                "「はい・いいえ」の問いなら、"
                "V がどれだけ大きくてもターゲットと K 個の負例だけで済みます。",
            ),
        ),
        wrong=[
            Choice(
                Text(
                    "So that the model learns which words are opposites",
                    "どの単語が反対語かをモデルに教えるため",
                ),
                Text(
                    "“Negative” only means that the right answer is “no”. Negatives are drawn at "
                    "random, with no regard to meaning.",
                    "「負例」とは、正解が「いいえ」になるサンプルのことです。意味とは関係なく、"
                    "ランダムに選ばれます。",
                ),
            ),
            Choice(
                Text(
                    "So that wrong words are pushed down, as well as the target up",
                    "ターゲットを上げるだけでなく、ほかの単語を下げるため",
                ),
                Text(
                    "The softmax already does that: `p - y` pushes down every other word. "
                    "Touching all of them is what makes it slow.",
                    "それはソフトマックスもしています。"
                    "`p - y` はターゲット以外のすべての単語を押し下げます。"
                    "すべてに触れるから遅いのです。",
                ),
            ),
        ],
    ),
    Question(
        Text(
            "One word occurs 16 times as often as another. With the power 0.75, how often is it "
            "drawn as a negative?",
            "ある単語は、別の単語の 16 倍の頻度で現れます。0.75 乗を使うと、"
            "負例として選ばれる頻度はどうなるでしょうか。",
        ),
        right=Choice(
            Text("8 times as often as the other", "もう一方の 8 倍"),
            Text(
                "16 to the power 0.75 is 8. The rare word gains relative to its frequency, but "
                "the common word is still drawn more.",
                "16 の 0.75 乗は 8 です。まれな単語は元の頻度のわりに選ばれやすくなりますが、"
                "よく出る単語のほうが多く選ばれることは変わりません。",
            ),
        ),
        wrong=[
            Choice(
                Text("12 times as often as the other", "もう一方の 12 倍"),
                Text(
                    "That is 16 × 0.75. Multiplying all the counts by one number changes nothing "
                    "once we divide by their sum; 0.75 is an exponent.",
                    "それは 16 × 0.75 です。すべての回数に同じ数を掛けても、"
                    "合計で割れば元に戻ります。0.75 は掛ける数ではなく指数です。",
                ),
            ),
            Choice(
                Text("Less often than the other", "もう一方より少ない"),
                Text(
                    "The power narrows the gap, but never reverses the order. Even a power of 0 "
                    "only makes the two equal.",
                    "0.75 乗は差を縮めますが、順序は逆転させません。0 乗にしても、"
                    "同じ頻度になるだけです。",
                ),
            ),
        ],
    ),
    Question(
        Text(
            "What would the model learn if we kept the positive loss, and drew no negatives at "
            "all?",
            "負例をまったく使わず、正例の損失だけで学習すると、モデルは何を学ぶでしょうか。",
        ),
        right=Choice(
            Text("To say “yes” to every pair", "どの組にも「はい」と答えること"),
            Text(
                "Long vectors that all point one way make every score large and the loss nearly "
                "0. Negatives are what force words apart.",
                "すべてのベクトルを同じ向きに長く伸ばせば、どのスコアも大きくなり、"
                "損失はほぼ 0 になります。単語どうしを引き離すのは負例の役目です。",
            ),
        ),
        wrong=[
            Choice(
                Text("The same vectors, only more slowly", "時間はかかるが、同じベクトル"),
                Text(
                    "In a softmax, raising one word lowers the others. Each sigmoid stands alone, "
                    "so without negatives nothing ever pushes a score down.",
                    "ソフトマックスでは、1 語を上げるとほかが下がります。"
                    "シグモイドは単語ごとに独立なので、負例がないとスコアを下げる力が働きません。",
                ),
            ),
            Choice(
                Text("Nothing, as the loss could not fall", "損失が下がらないので、何も学ばない"),
                Text(
                    "The loss would fall very fast, which is the trap. A low loss is worthless "
                    "when the question has only one answer.",
                    "損失はむしろ急速に下がります。そこが落とし穴です。答えがいつも同じ問題では、"
                    "損失が低くても意味がありません。",
                ),
            ),
        ],
    ),
]
