"""Questions on speed and hierarchical softmax."""

from ...language import Text
from .question import Choice, Question

QUESTIONS = [
    Question(
        Text(
            "With plain SGD, when do sparse gradients save the most?",
            "ふつうの SGD で、疎な勾配の効果が最も大きいのはどんなときでしょうか。",
        ),
        right=Choice(
            Text("With a large vocabulary and small batches", "語彙が大きく、バッチが小さいとき"),
            Text(
                "A dense gradient has a row for every word, and a small batch touches very few. "
                "The rest are zeros, which a sparse gradient leaves out.",
                "密な勾配には全単語の行がありますが、小さなバッチが使うのはごく一部です。"
                "残りはすべて 0 で、疎な勾配はそれを省きます。",
            ),
        ),
        wrong=[
            Choice(
                Text(
                    "With a small vocabulary and large batches", "語彙が小さく、バッチが大きいとき"
                ),
                Text(
                    "Then a batch touches nearly every row, so there are few zeros to leave out.",
                    "その場合、バッチはほぼすべての行を使うので、省ける 0 がほとんどありません。",
                ),
            ),
            Choice(
                Text("Always, by the same factor", "いつでも同じ倍率で速くなる"),
                Text(
                    "They save only the work on untouched rows, and how many those are depends on "
                    "the vocabulary and the batch.",
                    "省けるのは、使わなかった行の処理だけです。"
                    "その行数は、語彙とバッチの大きさで変わります。",
                ),
            ),
        ],
    ),
    Question(
        Text(
            "`numba.njit` makes the kernel far faster. What has it taken away?",
            "`numba.njit` でカーネルは大幅に速くなりました。何がなくなったからでしょうか。",
        ),
        right=Choice(
            Text(
                "The interpreter's work around each operation",
                "演算のたびにインタプリタがしていた仕事",
            ),
            Text(
                "Python looks up types and makes an object for every number. Numba settles the "
                "types once, and leaves just the arithmetic.",
                "Python は数を 1 つ扱うたびに、型を調べてオブジェクトを作ります。"
                "Numba は型を最初に 1 度だけ決めるので、計算そのものだけが残ります。",
            ),
        ),
        wrong=[
            Choice(
                Text("Most of the multiplications", "掛け算の大部分"),
                Text(
                    "Every one is still done, and the tables come out the same but for rounding. "
                    "It was negative sampling that cut the arithmetic.",
                    "掛け算はすべて実行され、結果も丸め誤差を除いて同じです。"
                    "計算の量そのものを減らしたのは、負例サンプリングです。",
                ),
            ),
            Choice(
                Text("The limit of one core", "コアを 1 つしか使えないという制限"),
                Text(
                    "The compiled kernel still runs on one core. Using more is a separate step, "
                    "which `train` takes.",
                    "コンパイルしたカーネルも、使うコアは 1 つです。"
                    "複数のコアを使うのは別の工夫で、`train` が行っています。",
                ),
            ),
        ],
    ),
    Question(
        Text(
            "Hierarchical softmax scores only the nodes on one path. Why do the probabilities of "
            "all the words still add up to 1?",
            "階層的ソフトマックスは、1 本の経路上のノードしか計算しません。"
            "それでも全単語の確率の合計が 1 になるのはなぜでしょうか。",
        ),
        right=Choice(
            Text(
                "Each node shares out what reaches it between two branches",
                "各ノードが、届いた確率を 2 本の枝に分けるから",
            ),
            Text(
                "The shares are p and 1 − p, so nothing is gained or lost between the root and the "
                "leaves, whatever the weights.",
                "p と 1 − p に分けるだけなので、重みがどんな値でも、"
                "根から葉までの間で確率は増えも減りもしません。",
            ),
        ),
        wrong=[
            Choice(
                Text("Training teaches them to", "学習でそうなるように調整されるから"),
                Text(
                    "They add up to 1 with random weights too. Training changes only which words "
                    "get the probability.",
                    "ランダムな重みでも合計は 1 です。"
                    "学習で変わるのは、どの単語に確率を配るかだけです。",
                ),
            ),
            Choice(
                Text("The tree is Huffman's", "ハフマン木を使っているから"),
                Text(
                    "Any tree with two branches at each node would do. Huffman's makes the paths "
                    "shortest on average, which saves time.",
                    "各ノードの枝が 2 本なら、どんな木でも合計は 1 です。"
                    "ハフマン木の利点は、経路の平均が最短になり、時間を節約できることです。",
                ),
            ),
        ],
    ),
]
