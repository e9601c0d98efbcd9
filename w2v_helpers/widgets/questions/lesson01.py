"""Questions on one-hot vectors and counting."""

from ...language import Text
from .question import Choice, Question

QUESTIONS = [
    Question(
        Text(
            "“hotel” has id 7, “motel” has id 8 and “banana” has id 500. As one-hot vectors, "
            "which is more similar to “hotel”?",
            "hotel の ID は 7、motel は 8、banana は 500 です。"
            "one-hot 表現で hotel との類似度が高いのはどちらでしょうか。",
        ),
        right=Choice(
            Text("Neither: both cosines are 0", "どちらでもない。コサイン類似度はともに 0"),
            Text(
                "Two different one-hot vectors never have their 1 in the same place, so every dot "
                "product is 0. They say which word it is, and nothing else.",
                "異なる単語の one-hot ベクトルは 1 の位置が重ならないので、内積は必ず 0 です。"
                "表しているのは、どの単語かということだけです。",
            ),
        ),
        wrong=[
            Choice(
                Text("“motel”, because its id is closer", "ID が近いので motel"),
                Text(
                    "An id is only a label. A dot product multiplies matching positions, and "
                    "position 7 matches position 8 no better than position 500.",
                    "ID はただの名札です。内積は同じ位置どうしを掛けるので、7 番目と 8 番目も、"
                    "7 番目と 500 番目も、重ならない点では同じです。",
                ),
            ),
            Choice(
                Text(
                    "“motel”, because it is used in similar contexts",
                    "似たコンテキストで使われるので motel",
                ),
                Text(
                    "That is what we want, but a one-hot vector is made from the id alone. "
                    "Contexts enter only when we count neighbours.",
                    "そうなってほしいのですが、one-hot ベクトルは ID だけから作られます。"
                    "コンテキストが反映されるのは、まわりの単語を数えてからです。",
                ),
            ),
        ],
    ),
    Question(
        Text(
            "You paste a long text after itself, so that every co-occurrence count about doubles. "
            "What happens to the cosine between two words' rows?",
            "長いテキストを 2 回つなげて、共起回数をすべてほぼ 2 倍にしました。"
            "2 つの単語の行のコサイン類似度はどうなるでしょうか。",
        ),
        right=Choice(
            Text("It stays about the same", "ほぼ変わらない"),
            Text(
                "The cosine divides by both lengths, so only direction matters. That is why a "
                "common word can be similar to a rare one.",
                "コサイン類似度は両方の長さで割るので、向きだけで決まります。だからこそ、"
                "よく出る単語とまれな単語も比べられます。",
            ),
        ),
        wrong=[
            Choice(
                Text("It about doubles", "ほぼ 2 倍になる"),
                Text(
                    "Each row gets twice as long, but points the same way. A cosine measures the "
                    "angle, and can never pass 1.",
                    "各行の長さは 2 倍になりますが、向きは同じです。"
                    "コサイン類似度が測るのは角度で、1 を超えることはありません。",
                ),
            ),
            Choice(
                Text("It grows about four times", "ほぼ 4 倍になる"),
                Text(
                    "The dot product does. But it is then divided by two lengths, each of which "
                    "has doubled too.",
                    "内積は 4 倍になります。しかし、それを割る 2 つの長さも、"
                    "それぞれ 2 倍になっています。",
                ),
            ),
        ],
    ),
    Question(
        Text(
            "A corpus has 1,000,000 tokens and 10,000 different words. With a window of 2, what "
            "is the shape of its co-occurrence matrix?",
            "トークン数が 1,000,000、語彙数が 10,000 のコーパスがあります。"
            "ウィンドウサイズが 2 のとき、共起行列の形状はどれでしょうか。",
        ),
        right=Choice(
            Text("`(10000, 10000)`", "`(10000, 10000)`"),
            Text(
                "A row for each word and a column for each possible neighbour. That makes 100 "
                "million cells, nearly all 0, which is why we want short, dense vectors.",
                "単語ごとに 1 行、隣に来うる単語ごとに 1 列です。"
                "1 億個の要素のほとんどが 0 になるので、短くて密なベクトルがほしくなります。",
            ),
        ),
        wrong=[
            Choice(
                Text("`(1000000, 10000)`", "`(1000000, 10000)`"),
                Text(
                    "That is the corpus as one-hot vectors, a row for each token. The matrix adds "
                    "up all the uses of a word into one row.",
                    "それはコーパス全体を one-hot 表現にした形状で、トークンごとに 1 行あります。"
                    "共起行列では、同じ単語の出現を 1 行にまとめます。",
                ),
            ),
            Choice(
                Text("`(10000, 4)`", "`(10000, 4)`"),
                Text(
                    "Each use has 4 neighbours, but any word may be one of them. The columns are "
                    "words, not places in the window. The window's size changes only the counts.",
                    "1 回の出現につき隣は 4 語ですが、そこにはどの単語も来る可能性があります。"
                    "列はウィンドウ内の位置ではなく単語です。"
                    "ウィンドウサイズで変わるのは回数だけです。",
                ),
            ),
        ],
    ),
]
