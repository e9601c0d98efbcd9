"""Questions on contextual vectors."""

from ...language import Text
from .question import Choice, Question

QUESTIONS = [
    Question(
        Text(
            "“bank” occurs in two different sentences. Where in the encoder does it "
            "have exactly the same vector in both?",
            "「米」が、2 つの違う文に現れます。エンコーダの中で、"
            "両方のベクトルが完全に同じなのはどこでしょうか。",
        ),
        right=Choice(
            Text("In the embedding table", "最初の埋め込みの表"),
            Text(
                "The table is an `nn.Embedding`: one id, one row. Position and context are "
                "added afterwards.",
                "この表は `nn.Embedding` なので、"
                "ID が同じなら行も同じです。位置と文脈は、その後で加わります。",
            ),
        ),
        wrong=[
            Choice(
                Text("In the last layer", "最後の層"),
                Text(
                    "By then attention has mixed in the other words many times. That is where "
                    "the senses lie apart.",
                    "そこに届くまでに、アテンションでほかの単語が何度も混ぜられています。"
                    "意味が分かれて見えたのは、この層でした。",
                ),
            ),
            Choice(
                Text("Nowhere: each sense has its own row", "どこにもない。意味ごとに別の行がある"),
                Text(
                    "Nobody gave the model a list of senses. The tokeniser sees only the "
                    "spelling, and gives both the same id.",
                    "モデルは意味の一覧を持っていません。トークナイザは表記だけを見て、"
                    "どちらにも同じ ID を付けます。",
                ),
            ),
        ],
    ),
    Question(
        Text(
            "All the keys are the same. What does `attention` return for each query?",
            "キーがすべて同じだとします。`attention` は、各クエリに何を返すでしょうか。",
        ),
        right=Choice(
            Text("The plain mean of the values", "バリューの単純な平均"),
            Text(
                "Equal keys give equal scores, and the softmax makes those equal weights. "
                "That is how CBOW makes its `h`.",
                "キーが同じならスコアも同じで、ソフトマックスの重みは均等になります。"
                "CBOW の `h` の作り方と同じです。",
            ),
        ),
        wrong=[
            Choice(
                Text("The sum of the values", "バリューの合計"),
                Text(
                    "The weights come from a softmax, so together they make 1, however many "
                    "values there are.",
                    "重みはソフトマックスの出力なので、バリューがいくつあっても、和は 1 です。",
                ),
            ),
            Choice(
                Text("The query itself", "クエリそのもの"),
                Text(
                    "A query only sets the weights. What gets mixed and returned is the values.",
                    "クエリは重みを決めるだけです。混ぜ合わせて返すのは、バリューのほうです。",
                ),
            ),
        ],
    ),
    Question(
        Text(
            "You want to know how one author's letters use a word. Why might you train "
            "word2vec on them, when you could use a pretrained encoder?",
            "ある作家の書簡で、単語がどう使われているかを調べます。"
            "エンコーダを使わず、あえて word2vec を自分で学習する理由は何でしょうか。",
        ),
        right=Choice(
            Text("It learns from those letters alone", "その書簡だけから学ぶから"),
            Text(
                "A pretrained encoder brings associations from other people's text. Yours "
                "come from the letters, if there are enough of them.",
                "事前学習済みのエンコーダは、ほかの人のテキストの連想を持ち込みます。"
                "自分で学習すれば、量さえ足りれば書簡だけを反映します。",
            ),
        ),
        wrong=[
            Choice(
                Text("It separates a word's senses better", "単語の意味をよりよく区別できるから"),
                Text(
                    "It has one row for each word, which all the senses share. Separating them "
                    "is the encoder's strength.",
                    "word2vec では、すべての意味が 1 本のベクトルを共有します。"
                    "意味の区別は、エンコーダの得意分野です。",
                ),
            ),
            Choice(
                Text("Its vectors are free of bias", "ベクトルにバイアスがないから"),
                Text(
                    "Both kinds learn whatever their text holds. With word2vec you at least "
                    "know which text that was.",
                    "どちらも、テキストにあるものをそのまま学びます。自分で学習すれば、"
                    "どのテキストから学んだかはわかります。",
                ),
            ),
        ],
    ),
]
