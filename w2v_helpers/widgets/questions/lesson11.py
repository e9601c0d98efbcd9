"""Questions on PMI, GloVe, and what Skip-gram computes."""

from ...language import Text
from .question import Choice, Question

QUESTIONS = [
    Question(
        Text(
            "“the” stands near “piano” 500 times, where chance would give 500. “concerto” does so "
            "20 times, where chance would give 1. Which has the higher PMI with “piano”?",
            "「ピアノ」の近くに「の」は 500 回（偶然なら 500 回）、「協奏曲」は 20 回"
            "（偶然なら 1 回）現れました。「ピアノ」との PMI が高いのはどちらでしょうか。",
        ),
        right=Choice(
            Text("“concerto”", "「協奏曲」"),
            Text(
                "Its PMI is ln(20 / 1), about 3. That of “the” is ln(500 / 500), which is 0.",
                "「協奏曲」の PMI は ln(20 / 1) で約 3、「の」は ln(500 / 500) で 0 です。",
            ),
        ),
        wrong=[
            Choice(
                Text("“the”", "「の」"),
                Text(
                    "It has the higher count, but no more than it would have beside any word as "
                    "common. PMI measures only the excess over chance.",
                    "回数は多いのですが、偶然でもそれだけ現れます。"
                    "PMI が測るのは、偶然をどれだけ上回るかです。",
                ),
            ),
            Choice(
                Text("Neither: both are cut to 0", "どちらも 0 になる"),
                Text(
                    "PPMI cuts only negative values, which belong to pairs rarer than chance.",
                    "PPMI が 0 にするのは負の値、つまり偶然より少ないペアだけです。",
                ),
            ),
        ],
    ),
    Question(
        Text(
            "Two words never occur together. What does their cell add to GloVe's loss?",
            "一度も共起しない 2 つの単語があります。"
            "そのマスは GloVe の損失にどう影響するでしょうか。",
        ),
        right=Choice(
            Text("Nothing", "何も影響しない"),
            Text(
                "Its weight f(0) is 0, so the model may predict anything there. Skip-gram differs: "
                "it meets such pairs as negatives.",
                "重み f(0) が 0 なので、そのマスの予測値は何でもかまいません。"
                "Skip-gram では、こうしたペアも負例として学習に使われます。",
            ),
        ),
        wrong=[
            Choice(
                Text("Infinity, because of ln 0", "ln 0 のせいで無限大になる"),
                Text(
                    "That is the danger, but such cells have no weight, and we never take ln 0.",
                    "その心配はありますが、こうしたマスは重みが 0 で、ln 0 も計算しません。",
                ),
            ),
            Choice(
                Text("A pull of their score towards 0", "スコアを 0 に近づける"),
                Text(
                    "That is PPMI with SVD, which writes 0 in the cell and fits it like any other.",
                    "それは PPMI + SVD です。マスに 0 を入れ、ほかのマスと同じように近似します。",
                ),
            ),
        ],
    ),
    Question(
        Text(
            "Skip-gram has dimensions to spare. You double its negatives, K. "
            "What happens to the scores that it learns?",
            "次元数が十分にある Skip-gram で、負例の数 K を 2 倍にします。"
            "学習後のスコアはどうなるでしょうか。",
        ),
        right=Choice(
            Text("They all fall by ln 2", "すべて ln 2 だけ下がる"),
            Text(
                "A score settles at PMI − ln K, and ln 2K is ln K + ln 2. "
                "Their order is unchanged.",
                "スコアは PMI − ln K に落ち着き、ln 2K = ln K + ln 2 です。"
                "大小関係は変わりません。",
            ),
        ),
        wrong=[
            Choice(
                Text("They are halved", "半分になる"),
                Text(
                    "The odds of “real” against “noise” are halved. A score is the logarithm of "
                    "those odds, so it moves by a constant.",
                    "半分になるのは、「本物」と「ノイズ」の確率の比です。"
                    "スコアはその対数なので、一定の値だけずれます。",
                ),
            ),
            Choice(
                Text(
                    "Nothing, as PMI depends only on the text",
                    "PMI はテキストで決まるので変わらない",
                ),
                Text(
                    "PMI is unchanged, but every pair now turns up as noise twice as often.",
                    "PMI は変わりませんが、どのペアも負例として現れる回数が 2 倍になります。",
                ),
            ),
        ],
    ),
]
