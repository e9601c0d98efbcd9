"""Questions on subwords and phrases."""

from ...language import Text
from .question import Choice, Question

QUESTIONS = [
    Question(
        Text(
            "“guitarlike” never occurs in the text. Where does fastText get its vector from?",
            "「図書室」はテキストに一度も現れません。"
            "fastText は、そのベクトルをどう作るでしょうか。",
        ),
        right=Choice(
            Text(
                "From the n-grams that it shares with other words", "ほかの単語と共通の n-gram から"
            ),
            Text(
                "Pieces such as “guit” were trained inside other words. "
                "Their mean is the new vector.",
                "「図書」などの部品は、ほかの単語の一部として学習済みです。その平均を使います。",
            ),
        ),
        wrong=[
            Choice(
                Text("From the sentence in which you meet it", "その単語が出てきた文の文脈から"),
                Text(
                    "Contexts are used only in training. "
                    "Afterwards fastText sees just the spelling.",
                    "文脈を使うのは学習のときだけです。"
                    "学習後に fastText が見るのは、表記だけです。",
                ),
            ),
            Choice(
                Text("From one row kept for all unknown words", "未知語すべてに共通の 1 行から"),
                Text(
                    "Some models have such a row, and then all unknown words look the same. "
                    "Pieces give each its own vector.",
                    "そういうモデルもありますが、未知語どうしを区別できません。"
                    "部品を使えば、単語ごとに別のベクトルになります。",
                ),
            ),
        ],
    ),
    Question(
        Text(
            "With n-grams, a model's total mark on analogies leaps. What should you check before "
            "saying that it knows more about meaning?",
            "n-gram を加えたら、類推の正解率が大きく上がりました。"
            "「意味をよりよく捉えた」と言う前に、何を確かめるべきでしょうか。",
        ),
        right=Choice(
            Text("Whether spelling alone answers the questions", "表記だけで解ける問題ではないか"),
            Text(
                "Even untrained pieces solve some questions like walk : walking. "
                "Look at each kind of question apart, beside such a control.",
                "「使う : 使い」のような問題は、学習していない部品でもある程度解けます。"
                "問題の種類ごとに、こうした対照条件と比べましょう。",
            ),
        ),
        wrong=[
            Choice(
                Text("Whether it happens with another seed", "別のシードでも同じ結果になるか"),
                Text(
                    "That is always worth knowing, but a gain that comes from spelling will come "
                    "back with every seed.",
                    "それも大切ですが、表記のおかげで上がった分は、どのシードでも再現されます。",
                ),
            ),
            Choice(
                Text("Whether the training loss fell too", "学習時の損失も下がったか"),
                Text(
                    "The loss measures guessing neighbours. "
                    "It cannot say why an analogy was solved.",
                    "損失が測るのは周囲の単語の予測です。類推が解けた理由はわかりません。",
                ),
            ),
        ],
    ),
    Question(
        Text(
            "Two words occur once each, side by side. Why does the phrase score subtract a "
            "discount from their count?",
            "1 回ずつしか現れない 2 つの単語が、たまたま隣り合っています。"
            "フレーズのスコアで、回数から一定の値を引くのはなぜでしょうか。",
        ),
        right=Choice(
            Text(
                "They would get the highest score of all",
                "このペアが最高のスコアになってしまうから",
            ),
            Text(
                "1 × N / (1 × 1) is the most that any pair can score, on the evidence of one "
                "meeting. The discount asks for more.",
                "1 × N / (1 × 1) は、あり得る最大のスコアです。根拠はたった 1 回なので、"
                "一定の値を引いて、こうしたペアを除きます。",
            ),
        ),
        wrong=[
            Choice(
                Text("To hold back pairs like “of the”", "「し_た」のような頻出ペアを抑えるため"),
                Text(
                    "Dividing by the two words' counts does that. A small discount hardly touches "
                    "a count of thousands.",
                    "それは、各単語の回数で割ることの役目です。"
                    "何千回も現れるペアから少し引いても、ほとんど変わりません。",
                ),
            ),
            Choice(
                Text("To avoid dividing by zero", "0 で割るのを避けるため"),
                Text(
                    "The discount is in the numerator, and both words have counts of at least 1.",
                    "引くのは分子からです。分母にある単語の回数は、どちらも 1 以上です。",
                ),
            ),
        ],
    ),
]
