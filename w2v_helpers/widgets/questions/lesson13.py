"""Questions on bias and change."""

from ...language import Text
from .question import Choice, Question

QUESTIONS = [
    Question(
        Text(
            "Foods and tools differ along a gender axis, with p = 0.001 in a "
            "permutation test. What has that shown?",
            "食べ物の単語と道具の単語を性別の軸で比べたところ、"
            "並べ替え検定で p = 0.001 でした。"
            "ここから何がいえるでしょうか。",
        ),
        right=Choice(
            Text(
                "That these two lists differ along this axis",
                "この 2 つのリストは、この軸の上で差がある",
            ),
            Text(
                "That is all. Two tight clumps of words differ along many axes, so compare "
                "with random axes before you say that gender is special.",
                "いえるのはそこまでです。まとまった単語群どうしは多くの軸で差が出るので、"
                "性別が特別だという前に、ランダムな軸と比べます。",
            ),
        ),
        wrong=[
            Choice(
                Text(
                    "That they differ more by gender than in other ways",
                    "ほかの軸よりも、性別の軸で差が大きい",
                ),
                Text(
                    "The test shuffles the words and never changes the axis. It knows nothing "
                    "about other directions.",
                    "この検定は単語を配り直すだけで、軸は取り替えません。"
                    "ほかの方向のことは何もわかりません。",
                ),
            ),
            Choice(
                Text("That the gap is large", "差がとても大きい"),
                Text(
                    "A tiny gap gets a small p too, if the scores within each list are close "
                    "together. For the size, report the gap and its interval.",
                    "各リストの中でスコアがそろっていれば、"
                    "わずかな差でも p は小さくなります。大きさは、"
                    "差そのものと区間で示します。",
                ),
            ),
        ],
    ),
    Question(
        Text(
            "You train twice on the same text, with different seeds. The two vectors "
            "for “water” have a cosine near 0. Why?",
            "同じテキストで、シードだけを変えて 2 回学習しました。"
            "「水」の 2 本のベクトルのコサインは、ほぼ 0 です。なぜでしょうか。",
        ),
        right=Choice(
            Text("Each model faces its own way", "モデルごとに全体の向きが違うから"),
            Text(
                "Turning both tables together changes no dot product, so the loss prefers "
                "no direction. Align the models first, or compare lists of neighbours.",
                "入力側と出力側の重みを一緒に回転しても内積は変わらないので、"
                "損失からは向きが決まりません。向きをそろえるか、"
                "近くの単語どうしを比べます。",
            ),
        ),
        wrong=[
            Choice(
                Text("Training stopped too early", "学習が足りないから"),
                Text(
                    "More epochs would not help. Nothing in the loss pulls two separate runs "
                    "towards the same coordinates.",
                    "エポックを増やしても同じです。別々の学習を同じ座標に近づける力は、"
                    "損失のどこにもありません。",
                ),
            ),
            Choice(
                Text("The runs learned different meanings", "2 回の学習で、違う意味を学んだから"),
                Text(
                    "Look at its neighbours in each model: they will be much the same. Only the "
                    "coordinates differ.",
                    "それぞれのモデルで近くの単語を調べると、よく似ているはずです。"
                    "違うのは座標だけです。",
                ),
            ),
        ],
    ),
    Question(
        Text(
            "Between old novels and today's news, a word shifts far more than in the "
            "shuffled control. What does that argue against?",
            "昔の小説と今のニュースの間で、"
            "ある単語がシャッフルした対照実験よりずっと大きくずれました。"
            "これで否定できそうな説明はどれでしょうか。",
        ),
        right=Choice(
            Text("That the shift is only noise", "ずれは偶然のばらつきにすぎない"),
            Text(
                "The control shows how far the word moves when the two texts do not differ. "
                "The difference is real, but its cause is still open.",
                "対照実験は、テキストに違いがないときのずれを示します。"
                "違いは本物だといえますが、その原因まではわかりません。",
            ),
        ),
        wrong=[
            Choice(
                Text("That the shift comes from genre", "ずれはジャンルの違いによる"),
                Text(
                    "Shuffling mixes the genres just as it mixes the periods, so it cannot tell "
                    "them apart. For that you need one genre in both periods.",
                    "シャッフルすると、時代と一緒にジャンルも混ざるので、"
                    "両者は区別できません。同じジャンルで時代を比べる必要があります。",
                ),
            ),
            Choice(
                Text("That the word is a name in one novel", "その単語が、ある小説では人名である"),
                Text(
                    "A name in one novel would give just this result. Only reading the passages "
                    "will tell you.",
                    "ある小説で人名に使われていれば、まさにこの結果になります。"
                    "本文を読まなければわかりません。",
                ),
            ),
        ],
    ),
]
