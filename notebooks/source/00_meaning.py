# %% [markdown] tags=["en"]
# # 00 What does a word mean to a machine?
#
# Search a travel site for a *hotel*, and you would be glad to hear of a *motel*. Count the complaints about *prices* in a survey, and you would not want to miss those about *costs*. You know that these words are close. A computer sees only different strings of letters. How could it find out?
#
# In this lesson (about 25 minutes) you will:
#
# - run a cell, and have an exercise checked;
# - look up meanings in a thesaurus, and see what it misses;
# - meet the idea behind word2vec, and test it on a million words.

# %% [markdown] tags=["ja"]
# # 00 コンピュータにとって単語の意味とは
#
# 旅行サイトで「ホテル」を探している人には、「旅館」も紹介したいところです。アンケートで「値段」への不満を数えるなら、「価格」への不満も見落とせません。私たちは、これらの単語が近いことを知っています。しかし、コンピュータに見えるのは別々の文字列だけです。どうすれば、意味の近さを教えられるでしょうか。
#
# このレッスン（約 25 分）の目標は 3 つです。
#
# - セルを実行し、演習の答え合わせをする。
# - シソーラスで意味を調べ、その限界を知る。
# - word2vec の土台となる考え方を知り、100 万語の文章で確かめる。

# %% [markdown] tags=["en"]
# ## How to use this notebook
#
# A notebook is a column of **cells**. Some hold prose, like this one, and some hold Python. Click a code cell and press **Shift+Enter** to run it; the value of its last line appears underneath. Work from the top, starting with the set-up cell above, because each cell uses names that earlier ones defined. If things get muddled, restart the kernel (Colab calls it the session) and run from the top again.
#
# Try it. Here is everything that Python knows about hotels and motels:

# %% [markdown] tags=["ja"]
# ## ノートブックの使い方
#
# ノートブックは**セル**を縦に並べたものです。このような文章のセルと、Python のコードのセルがあります。コードのセルをクリックして **Shift+Enter** を押すと実行され、最後の行の値が下に表示されます。後のセルは前のセルで定義した名前を使うので、先頭の準備セルから順に実行してください。途中でわからなくなったら、カーネル（Colab ではセッション）を再起動して、上から実行し直せば大丈夫です。
#
# さっそく試しましょう。ホテルと旅館について Python が知っていることは、これだけです。

# %% tags=["en"]
"hotel" == "hotel", "hotel" == "motel"

# %% tags=["ja"]
"ホテル" == "ホテル", "ホテル" == "旅館"

# %% [markdown] tags=["en"]
# Equal or not equal: there is no *nearly*. Comparing the spelling would not help, since *hotel* is as close to *hovel* as to *motel*, and shares no letter with *inn*.
#
# Before we look for a better way, fetch the course's tools for exercises:

# %% [markdown] tags=["ja"]
# 同じか違うかの二択で、「だいたい同じ」はありません。文字を比べてもうまくいきません。「ホテル」は「ホタル」とは 1 文字違いなのに、「旅館」とは 1 文字も重ならないからです。
#
# よい方法を探す前に、演習で使う道具を読み込んでおきましょう。

# %%
from w2v_helpers import check, hint, progress, solution, use

# %% [markdown] tags=["en"]
# ### Exercise: `count_word`
#
# This warm-up shows how every exercise works. Write `count_word(words, word)`, which returns how many items of the list `words` are equal to the string `word`, as an integer. For example, `count_word(["to", "be", "or", "not", "to", "be"], "be")` is `2`. A word that is absent gives `0`, and a part of a word does not count.
#
# Replace the line `raise NotImplementedError` with your code, and run the cell.

# %% [markdown] tags=["ja"]
# ### 演習：`count_word`
#
# 肩慣らしに、演習の進め方を覚えましょう。リスト `words` の中に文字列 `word` と等しい要素がいくつあるかを、整数で返す関数 `count_word(words, word)` を書いてください。たとえば `count_word(["すもも", "も", "もも", "も"], "も")` は `2` です。単語の一部が一致しただけのものは数えず、1 つもなければ `0` を返します。
#
# `raise NotImplementedError` の行を自分のコードに書き換えて、セルを実行してください。


# %% tags=["exercise"]
def count_word(words, word):
    raise NotImplementedError


# %% [markdown] tags=["en"]
# `check` tries your function on several cases. If one fails, it shows the input, what it expected and what it got. Check as often as you like, and run the cell above again after each edit. It is worth giving a wrong answer once, such as `return 1`, to see what happens.

# %% [markdown] tags=["ja"]
# `check` は、いくつかの入力で関数を試します。合わない場合は、その入力と、期待した値、実際の値を表示します。何度試してもかまいません。コードを直したら、上のセルを実行し直してから `check` してください。一度わざと `return 1` などと書いて、間違えたときの表示を見ておくのもおすすめです。

# %%
check(count_word)

# %% [markdown] tags=["en"]
# Stuck? Delete the `#` before `hint`, and run the cell. Each run tells you a little more. `solution` shows a whole answer, which is worth reading after you have solved it too.

# %% [markdown] tags=["ja"]
# 行き詰まったら、`hint` の前の `#` を消して実行してください。実行するたびに、少しずつ詳しいヒントが出ます。`solution` は解答例を表示します。自力で解けた後に読み比べるのも勉強になります。

# %%
# hint("count_word")
# solution("count_word")

# %% [markdown] tags=["en"]
# Last comes `use`. If your function passes, the rest of the lesson runs on it. If not, the course lends you its own, and says so. You can therefore skip any exercise and come back later: run your definition again, and then the cells below it.

# %% [markdown] tags=["ja"]
# 最後は `use` です。関数が合格していれば、レッスンの続きはあなたの関数で動きます。まだなら、その旨を表示して教材の関数を代わりに使います。ですから、演習は飛ばして後で戻ってきてもかまいません。そのときは、関数を定義するセルから下を実行し直してください。

# %%
count_word = use(count_word)

# %% [markdown] tags=["en"]
# ## First idea: have people write the meanings down
#
# A **thesaurus** groups words by meaning. The best known in computing is **WordNet**, which researchers at Princeton began to compile in the 1980s. Its unit is the **synset**, a set of synonyms that share one sense. Here are the senses of *panda*. (The first run downloads WordNet.)

# %% [markdown] tags=["ja"]
# ## 第 1 の方法：人が意味を書き込む
#
# 単語を意味で分類した辞書を**シソーラス**と呼びます。計算機の分野で最も有名なのは、プリンストン大学の研究者が 1980 年代から編さんしてきた英語の **WordNet** です。WordNet では、同じ意味を表す同義語の集まり（synset）が 1 つの単位になります。panda を引いてみましょう。初回は WordNet をダウンロードします。

# %%
from w2v_helpers.corpora.wordnet import wordnet

wn = wordnet()
[synset.lemma_names() for synset in wn.synsets("panda")]

# %% [markdown] tags=["en"]
# There are two: the giant panda and the red one. The first has the address `panda.n.01`, that is, *panda*, noun, sense 1.
#
# Each synset points to its **hypernym**, the more general thing that it is a kind of. We can follow the pointers all the way up, and list the path from the top:

# %% [markdown] tags=["ja"]
# ジャイアントパンダとレッサーパンダの 2 つの意味が見つかりました。前者は `panda.n.01`（panda の名詞の 1 番目の意味）という名前で指定できます。
#
# それぞれの synset は、「〜の一種である」という関係で**上位語**につながっています。これを頂上までたどり、道筋を上から順に並べてみます。


# %%
def path_to(word):
    path = wn.synset(f"{word}.n.01").hypernym_paths()[0]
    return [synset.lemma_names()[0] for synset in path]


print(*path_to("panda"), sep=" > ")

# %% tags=["claim"]
assert len(wn.synsets("panda")) == 2 and "red_panda" in wn.synsets("panda")[1].lemma_names()
assert " ".join(reversed(path_to("panda"))) == (
    "giant_panda procyonid carnivore placental mammal vertebrate chordate animal organism "
    "living_thing whole object physical_entity entity"
)

# %% [markdown] tags=["en"]
# A panda is a procyonid (the raccoon family), which is a carnivore, and so on up to *entity*. Draw a few such paths together, and they make a tree:

# %% [markdown] tags=["ja"]
# パンダはアライグマ科の動物（procyonid）の一種で、それは食肉類（carnivore）の一種で……とさかのぼると、最後は「存在するもの」（entity）に行き着きます。いくつかの単語の道筋を重ねて描くと、木の形になります。

# %%
from w2v_helpers.plots.meaning import draw_tree

draw_tree([path_to(word) for word in ["panda", "cat", "hotel", "motel"]])

# %% [markdown] tags=["en"]
# Now we have a kind of *nearly*: two words are close if few steps along the branches separate them. *Hotel* and *motel* are 2 steps apart.
#
# **Predict** before you run the next cell: is *doctor* closer to *hospital*, or to *banana*?

# %% [markdown] tags=["ja"]
# これで「だいたい同じ」を測れます。枝をたどる歩数が少ないほど、意味が近いと考えるのです。hotel（ホテル）と motel（モーテル）なら 2 歩です。
#
# 次のセルを実行する前に**予想**してください。doctor（医者）に近いのは、hospital（病院）と banana（バナナ）のどちらでしょうか。


# %%
def steps(a, b):
    return wn.synset(f"{a}.n.01").shortest_path_distance(wn.synset(f"{b}.n.01"))


pairs = [
    ("hotel", "motel"),
    ("hotel", "slaughterhouse"),
    ("doctor", "hospital"),
    ("doctor", "banana"),
]
{pair: steps(*pair) for pair in pairs}

# %% tags=["claim"]
assert steps("hotel", "motel") == steps("hotel", "slaughterhouse") == 2
assert steps("doctor", "banana") < steps("doctor", "hospital")
assert "organism" in path_to("banana") and "building" in path_to("slaughterhouse")

# %% [markdown] tags=["en"]
# The banana wins, since a doctor and a banana plant are both organisms, and a hospital is a building. And a slaughterhouse, being a building too, is as good a match for *hotel* as a motel is. The tree records one relation faithfully, but steps along it are a poor measure of similarity.
#
# Here is a second trouble. Let us ask about some younger words:

# %% [markdown] tags=["ja"]
# WordNet の答えはバナナです。医者とバナナはどちらも生物ですが、病院は建物だからです。また、slaughterhouse（食肉処理場）も建物の一種なので、hotel からの距離は motel と同じになってしまいます。この木は「〜の一種」という関係をきちんと記録していますが、歩数は意味の近さのよい物差しとは言えません。
#
# 問題はほかにもあります。比較的新しい単語を引いてみましょう。

# %%
{word: [s.definition() for s in wn.synsets(word, "n")] for word in ["selfie", "emoji", "tweet"]}

# %% tags=["claim"]
assert wn.get_version() == "3.0" and not wn.synsets("selfie") and not wn.synsets("emoji")
assert all("bird" in s.definition() for s in wn.synsets("tweet", "n"))

# %% [markdown] tags=["en"]
# This edition dates from 2006. It has no selfies and no emoji, and only birds tweet. (Even the panda is out of date: zoologists now count it as a bear.) A third trouble is nuance. These words are listed as one sense, though you would not swap them in a letter of recommendation:

# %% [markdown] tags=["ja"]
# この版は 2006 年のものなので、selfie（自撮り）も emoji も載っておらず、tweet は小鳥のさえずりだけです。実はパンダの分類も古く、今ではクマ科とされています。さらに、ニュアンスも抜け落ちます。次の単語はすべて同じ意味として登録されていますが、good（上手な）と expert（熟達した）では、推薦状の印象がずいぶん変わるはずです。

# %%
wn.synsets("proficient")[0].lemma_names()

# %% tags=["claim"]
assert {"good", "expert"} <= set(wn.synsets("proficient")[0].lemma_names())

# %% [markdown] tags=["en"]
# All of this could be mended by more human labour, but the labour never ends, and it starts afresh for each language, period and trade. Could a machine pick up meanings by itself?
#
# ## Second idea: look at how the word is used
#
# You do it all the time. Here is a word that you have never seen. Read one line at a time, and notice when you begin to know what it means.
#
# 1. There is some *florn* on the table.
# 2. She buys a *florn* on her way to work.
# 3. Careful, the *florn* is still too hot to drink.
# 4. If I have *florn* after dinner, I cannot sleep.

# %% [markdown] tags=["ja"]
# 人手をかければ、どれも直せるでしょう。しかしその作業に終わりはなく、言語や時代、専門分野が変わるたびにやり直しです。機械が自分で意味を学ぶことはできないのでしょうか。
#
# ## 第 2 の方法：単語の使われ方を見る
#
# 実は、私たちはいつもそうしています。見たことのない単語を 1 つ用意しました。1 行ずつ読んで、どのあたりで意味の見当がつくか試してください。
#
# 1. 机の上に「ペモラ」がある。
# 2. 出勤の途中で「ペモラ」を買った。
# 3. この「ペモラ」は熱くてまだ飲めない。
# 4. 夜に「ペモラ」を飲むと眠れなくなる。

# %% [markdown] tags=["en"]
# Coffee, probably, or perhaps tea. Nobody defined *florn*. All that you had was its **context**, the words round it, and you thought of other words that fit the same gaps. Even your hesitation is informative: coffee and tea are hard to tell apart here *because* they mean similar things.
#
# This is the **distributional hypothesis**, which goes back to the linguists Zellig Harris and J. R. Firth in the 1950s:
#
# > Words that occur in similar contexts tend to have similar meanings.
#
# Read it with care. It does not say that *neighbours* are alike. *Hot* stands next to *coffee*, but it is *tea* that can take coffee's place.

# %% [markdown] tags=["ja"]
# おそらくコーヒー、あるいはお茶のようなものでしょう。誰も「ペモラ」を定義していません。手がかりは周囲の単語、つまり**コンテキスト**（文脈）だけでした。あなたは、同じ場所に入りそうな単語を思い浮かべたはずです。コーヒーかお茶かで迷うのも、この 2 つの意味が近いからこそです。
#
# この考え方を**分布仮説**と呼びます。1950 年代の言語学者、ハリスとファースにさかのぼるものです。
#
# > 似たコンテキストに現れる単語は、意味も似ている傾向がある。
#
# 「隣り合う単語どうしが似ている」という意味ではないことに注意してください。「コーヒー」の隣に来るのは「熱い」ですが、「コーヒー」の代わりになるのは「お茶」です。

# %% [markdown] tags=["en"]
# ## Testing the hypothesis
#
# A hypothesis should be tested. We need a **corpus**, a body of text to study, so here are the first million words of the Simple English Wikipedia (CC BY-SA 3.0), in lower case and without punctuation. (The first run downloads a few megabytes.) We will follow the word *big*, and `count_word` tells us how much evidence we have.

# %% [markdown] tags=["ja"]
# ## 仮説を確かめる
#
# 仮説は確かめてみるものです。研究のために集めた文章を**コーパス**と呼びます。ここでは、日本語版 Wikipedia の記事（JaQuAD 所収、CC BY-SA 3.0）から 100 万語を使います。単語に区切り、句読点を除いてあります。初回は 10 MB ほどダウンロードします。「フランス」という単語を追いかけることにして、まず `count_word` で用例の数を調べましょう。

# %% tags=["en"]
from w2v_helpers import load_corpus

words, word = load_corpus("simplewiki", max_tokens=1_000_000), "big"
len(words), count_word(words, word)

# %% tags=["ja"]
from w2v_helpers import load_corpus

words, word = load_corpus("jawiki", max_tokens=1_000_000), "フランス"
len(words), count_word(words, word)

# %% tags=["claim"]
assert len(words) == 1_000_000 and count_word(words, word) == words.count(word) > 400

# %% [markdown] tags=["en"]
# Take the simplest context there is: one word to the left and one to the right. We write it as a gap, such as `a _ change`, and tally the gaps in which each word is found. (A `Counter` is a dictionary of tallies, and the `defaultdict` starts an empty one for each new word.)

# %% [markdown] tags=["ja"]
# コンテキストは、いちばん単純に「左の 1 語と右の 1 語」とします。これを `は _ の` のような空欄の形で書き、単語ごとに、どの空欄に何回入ったかを集計しましょう。`Counter` は回数を数えるための辞書で、`defaultdict` は初めて見る単語に空の `Counter` を用意してくれます。

# %%
from collections import Counter, defaultdict

gaps = defaultdict(Counter)
for left, middle, right in zip(words, words[1:], words[2:]):
    gaps[middle][f"{left} _ {right}"] += 1

# %%
gaps[word].most_common(5)

# %% [markdown] tags=["en"]
# Those neighbours do not mean *big*, and we did not expect them to. The hypothesis is about the words that fill *the same gaps*. So we give each other word a point for every gap that it shares with ours.
#
# **Predict:** which words will share the most gaps with *big*?

# %% [markdown] tags=["ja"]
# 隣に来るのは助詞などで、「フランス」と意味が似ているわけではありません。分布仮説が注目するのは、**同じ空欄に入る単語**のほうです。そこで、ほかのすべての単語について、共通の空欄が何種類あるかを数えます。
#
# **予想**してください。「フランス」と共通の空欄が多いのは、どんな単語でしょうか。

# %%
from w2v_helpers.errors import unknown_word


def stand_ins(word, n=4):
    if word not in gaps:
        raise unknown_word(word, gaps)
    shared = Counter({other: len(gaps[word].keys() & gaps[other].keys()) for other in gaps})
    return [other for other, _ in shared.most_common(n + 1) if other != word][:n]


stand_ins(word)

# %% tags=["claim", "en"]
assert stand_ins("big")[:2] == ["large", "small"]

# %% tags=["claim", "ja"]
assert set(stand_ins("フランス")) == {"日本", "イギリス", "アメリカ", "ドイツ"}

# %% [markdown] tags=["en"]
# A few lines of Python, with no dictionary and no grammar, have found that *large* is like *big*. Did you predict the runner-up? *Small* is the opposite of *big*, but it describes the same things in the same sentences. "Similar" in this course will always mean *used alike*, and that includes opposites.
#
# Try some more, and then some of your own:

# %% [markdown] tags=["ja"]
# 辞書も文法も使わない数行のコードで、国の名前ばかりが集まりました。「国」という概念は一度も教えていません。
#
# ほかの単語でも試してみましょう。好きな単語に書き換えてもかまいません。

# %% tags=["en"]
{word: stand_ins(word) for word in ["red", "north", "three", "dog"]}

# %% tags=["ja"]
{word: stand_ins(word) for word in ["京都", "赤", "北", "犬"]}

# %% tags=["claim", "en"]
assert stand_ins("red")[:2] == ["white", "blue"] and stand_ins("three")[0] == "two"
assert stand_ins("north")[:3] == ["south", "west", "east"]
assert stand_ins("dog")[0] == "country" and count_word(words, "dog") < 100
assert count_word(words, "country") > 10 * count_word(words, "dog")

# %% tags=["claim", "ja"]
assert [stand_ins(w)[0] for w in ["京都", "赤", "北", "犬"]] == ["東京", "白", "南", "日本"]
assert count_word(words, "日本") > 5 * count_word(words, "犬")

# %% [markdown] tags=["en"]
# Colours, directions and numbers find their own kind. But our method is crude, and thinks that a *dog* is like a *country*. *Dog* occurs fewer than a hundred times here, and a common word like *country* (or *the*) turns up in so many gaps that it shares some with almost anything. The idea is sound; it needs more text and a better method.
#
# ## Where we are going
#
# Lay the tallies out as a table, with a row for each word and a column for each gap:

# %% [markdown] tags=["ja"]
# 「京都」には「東京」、「赤」には「白」が最初に挙がります。「北」の 1 位は、反対語の「南」です。反対語は同じような文で使われるからです。この講座で「似ている」と言うときは、いつも「使われ方が似ている」という意味で、反対語も含みます。
#
# 一方、「犬」に最も近いのが「日本」というのは失敗です。「日本」のようによく出る単語は、あらゆる空欄に顔を出すので、どの単語とも共通の空欄が多くなるのです。考え方はよさそうですが、もっと多くの文章と、もっとよい方法が必要です。
#
# ## この先の道のり
#
# 集計の一部を、単語を行、空欄を列とする表にしてみます。

# %% tags=["en"]
rows = ["big", "large", "small", "north", "south"]

# %% tags=["ja"]
rows = ["フランス", "イギリス", "ドイツ", "増加", "減少"]

# %%
from w2v_helpers.plots.grids import draw_matrix

columns = [gap for row in (rows[0], rows[-1]) for gap, _ in gaps[row].most_common(5)]
table = [[gaps[row][gap] for gap in columns] for row in rows]
draw_matrix(table, rows, columns)

# %% tags=["claim"]
assert all(sum(row[:5]) > 3 * sum(row[5:]) for row in table[:3])
assert all(sum(row[5:]) > 3 * sum(row[:5]) for row in table[3:])

# %% [markdown] tags=["en"]
# Each word has become a row of numbers, a **vector**, and words that are used alike have rows that look alike. The whole table would have hundreds of thousands of columns, and a typical row would be nearly all zeros. Our goal is a short vector for each word, of a hundred numbers or so, that keeps the likeness. It is called a **word vector** or **word embedding**.
#
# Three methods made such vectors famous: **word2vec** (Mikolov and colleagues, 2013), **GloVe** (2014) and **fastText** (2017). Large language models also begin by turning each piece of text into such a vector.

# %% [markdown] tags=["ja"]
# どの単語も数の並び、つまり**ベクトル**になりました。使われ方の似た単語は、行の模様も似ています。ただし、表の全体は数十万列もあり、その中身はほとんどが 0 です。私たちの目標は、この「似ている」という関係を保ったまま、単語を 100 個程度の数で表すことです。このようなベクトルを**単語の分散表現**、または単語ベクトル、単語埋め込みと呼びます。
#
# 代表的な手法は **word2vec**（Mikolov ら、2013 年）、**GloVe**（2014 年）、**fastText**（2017 年）です。大規模言語モデルも、文章の断片をこのようなベクトルに変えるところから計算を始めます。

# %% tags=["claim"]
assert 200_000 < len(set().union(*gaps.values())) < 1_000_000
assert sorted(map(len, gaps.values()))[-100] < 0.01 * len(set().union(*gaps.values()))

# %% [markdown] tags=["en"]
# You will write word2vec yourself, a piece at a time.
#
# | lessons | what you build |
# |---|---|
# | 01 | words as numbers, and vectors by counting |
# | 02 to 04 | a small network that guesses a hidden word, and learns from its error |
# | 05 and 06 | the training loop, and the trick that makes it fast |
# | 07 | real vectors, from your own code and millions of words |
# | 08 to 14 | how far to trust them, your own texts, GloVe, fastText and beyond |
#
# ## Check yourself
#
# Each lesson ends with a short quiz, and with `progress`, which lists the exercises that you have passed.

# %% [markdown] tags=["ja"]
# この講座では、word2vec を部品から 1 つずつ自分で書いていきます。
#
# | レッスン | 作るもの |
# |---|---|
# | 01 | 単語を数にする方法と、数えて作るベクトル |
# | 02〜04 | 隠れた単語を当て、間違いから学ぶ小さなネットワーク |
# | 05〜06 | 学習のループと、それを速くする工夫 |
# | 07 | 自分のコードと数百万語の文章から作る、本物のベクトル |
# | 08〜14 | 結果の評価、手持ちの文章への応用、GloVe、fastText、その先 |
#
# ## 理解度チェック
#
# 各レッスンの最後には、短いクイズがあります。`progress` は、合格した演習の一覧を表示します。

# %%
from w2v_helpers.widgets import quiz

quiz("00")

# %%
progress()

# %% [markdown] tags=["en"]
# ## Recap
#
# - A thesaurus holds meanings that people wrote down. It is costly, it ages, and it measures similarity poorly.
# - The distributional hypothesis: words in similar *contexts* tend to have similar meanings. It lets plain text be the teacher.
# - Words that are used alike include opposites.
#
# **Next:** we judged by eye that two rows "look alike". How do we turn a text into vectors, and *measure* how alike two of them are?

# %% [markdown] tags=["ja"]
# ## まとめ
#
# - シソーラスは人が書き込んだ意味の辞書です。作るのに手間がかかり、古くなり、意味の近さを測るのも得意ではありません。
# - 分布仮説によれば、似た**コンテキスト**に現れる単語は意味も似ています。これを使えば、ふつうの文章が教材になります。
# - 使われ方の似た単語には、反対語も含まれます。
#
# **次の問い**：今回は、2 つの行が似ているかどうかを目で判断しました。文章をベクトルに変え、その近さを数値で測るには、どうすればよいでしょうか。
