"""Questions on Skip-gram."""

from ...language import Text
from .question import Choice, Question

QUESTIONS = [
    Question(
        Text(
            "With a window of 2, what does Skip-gram predict for the place just before the centre "
            "word, and for the place two after it?",
            "ウィンドウサイズが 2 の Skip-gram は、中心語の 1 つ前の位置と 2 つ後の位置について、"
            "どんな予測をするでしょうか。",
        ),
        right=Choice(
            Text("The same probabilities for both", "どちらにも同じ確率分布を使う"),
            Text(
                "p(o | c) depends on the two words alone. Each neighbour makes its own pair with "
                "the centre, and the pair does not record its place.",
                "p(o | c) は 2 つの単語だけで決まります。"
                "まわりの単語はそれぞれ中心語とペアになりますが、ペアに位置の情報はありません。",
            ),
        ),
        wrong=[
            Choice(
                Text(
                    "Different ones, as each place has its own `W_out`",
                    "位置ごとに `W_out` があるので、別の分布になる",
                ),
                Text(
                    "Diagrams often draw several output layers, but they are copies. There is one "
                    "`W_out` and one `h`, and so one set of scores.",
                    "図では出力層をいくつも描くことが多いのですが、どれも同じものです。"
                    "`W_out` も `h` も 1 つなので、スコアも 1 通りです。",
                ),
            ),
            Choice(
                Text(
                    "Different ones, as the second uses the first's answer",
                    "先の予測を次の予測に使うので、別の分布になる",
                ),
                Text(
                    "Skip-gram does not write a sentence word by word. It predicts every "
                    "neighbour from the centre word alone.",
                    "Skip-gram は文を 1 語ずつ生成するモデルではありません。どの単語も、"
                    "中心語だけから予測します。",
                ),
            ),
        ],
    ),
    Question(
        Text(
            "“the” makes up 10% of a text, and the threshold is 0.001. What does subsampling do "
            "to it?",
            "the がテキストの 10% を占めていて、しきい値は 0.001 です。"
            "サブサンプリングで the はどうなるでしょうか。",
        ),
        right=Choice(
            Text(
                "Each use is kept with a chance of 1 in 10", "出現のたびに、10 分の 1 の確率で残る"
            ),
            Text(
                "sqrt(0.001 / 0.1) is 0.1. “the” still has plenty of examples, and with the rest "
                "gone, windows reach more telling words.",
                "sqrt(0.001 / 0.1) は 0.1 です。それでも the の用例は十分に残り、間引いた分だけ、"
                "ウィンドウが手がかりになる単語まで届きます。",
            ),
        ),
        wrong=[
            Choice(
                Text(
                    "Each use is kept with a chance of 1 in 100",
                    "出現のたびに、100 分の 1 の確率で残る",
                ),
                Text(
                    "That is 0.001 / 0.1 without the square root. It would make all common words "
                    "equally frequent; the root keeps their order.",
                    "それは平方根をとる前の 0.001 / 0.1 です。"
                    "これでは高頻度語がすべて同じ頻度になります。平方根をとると、"
                    "頻度の順序が保たれます。",
                ),
            ),
            Choice(
                Text("It is removed from the vocabulary", "語彙から取り除かれる"),
                Text(
                    "That is what `min_count` does to rare words. "
                    "Subsampling drops single uses at random, and “the” keeps its vector.",
                    "それは、`min_count` がまれな単語に対して行うことです。"
                    "サブサンプリングは個々の出現をランダムに間引くだけで、"
                    "the のベクトルは残ります。",
                ),
            ),
        ],
    ),
    Question(
        Text(
            "You compute king − man + woman, and search the whole vocabulary with no word left "
            "out. Which word is usually nearest?",
            "king − man + woman を計算し、どの単語も除かずに語彙全体から探します。"
            "最も近くなることが多いのはどの単語でしょうか。",
        ),
        right=Choice(
            Text("“king”", "king"),
            Text(
                "“man” and “woman” are alike, so their difference is a short step that ends still "
                "near “king”. The famous answer needs the three query words excluded.",
                "man と woman は似ているので、その差は小さく、足しても king の近くにとどまります。"
                "queen という答えは、問いに使った 3 語を除いて初めて得られます。",
            ),
        ),
        wrong=[
            Choice(
                Text("“queen”", "queen"),
                Text(
                    "The step does head towards “queen”, but seldom gets far enough. Libraries "
                    "answer “queen” because they quietly skip the three query words.",
                    "確かに queen のほうへ動きますが、たいていは届きません。"
                    "ライブラリが queen と答えるのは、"
                    "問いに使った 3 語を候補から除いているからです。",
                ),
            ),
            Choice(
                Text("“man”", "man"),
                Text(
                    "“man” is the one word that we subtracted, so the result has moved away from "
                    "it. Look among the words that were added.",
                    "man は引いた単語なので、結果は man から遠ざかっています。"
                    "足したほうの単語に注目してください。",
                ),
            ),
        ],
    ),
]
