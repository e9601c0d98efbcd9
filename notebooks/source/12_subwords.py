# %% [markdown] tags=["en"]
# # 12 Subwords and phrases
#
# Every model so far has kept one row for each word. To such a model *guitar* and *guitarist* are as unrelated as any two ids, and a word without a row does not exist. What about a word never seen?
#
# In this lesson you will:
#
# - cut words into pieces, as fastText does, and give an unseen word a vector;
# - measure what the pieces do for grammar, and what they do for meaning;
# - go the other way, and join words into phrases such as *new_york*.
#
# Allow about 60 minutes, with the exercises.

# %% [markdown] tags=["ja"]
# # 12 サブワードとフレーズ
#
# これまでのモデルは、単語ごとに 1 行のベクトルを持っていました。モデルにとって「電車」と「列車」は無関係な 2 つの ID にすぎず、行のない単語は存在しないのと同じです。見たことのない単語は、どう扱えばよいのでしょうか。
#
# このレッスンの目標は次の 3 つです。
#
# - fastText のように単語を部品に分け、未知語にもベクトルを与える
# - 部品が文法の問題と意味の問題にどう効くかを測る
# - 逆に単語をつないで、「世界_遺産」のようなフレーズを作る
#
# 所要時間は、演習を含めて 60 分ほどです。

# %%
import numpy as np

from w2v_helpers import check, hint, progress, solution, use
from w2v_helpers.language import say

SEED = 0

# %% [markdown] tags=["en"]
# ## There is always another word
#
# We take 2 million words of Simple English Wikipedia: a small text, as your own may well be. We set the last tenth aside. As usual, a word needs 5 occurrences in the rest to get a vector.
#
# **Predict:** what share of the different words in the last tenth will have none?

# %% [markdown] tags=["ja"]
# ## 未知語はなくならない
#
# 日本語版 Wikipedia から 200 万語を使います。自分で集めるテキストも、この程度の規模かもしれません。最後の 1 割は取り分けておき、残りに 5 回以上現れた単語だけにベクトルを与えます。
#
# **予想してみましょう**。取り分けた部分に出てくる単語の種類のうち、ベクトルのないものは何割でしょうか。

# %% tags=["en"]
CORPUS, QUESTIONS = "simplewiki", "google"

# %% tags=["ja"]
CORPUS, QUESTIONS = "jawiki", "japanese"

# %%
from collections import Counter

from w2v_helpers import load_corpus

everything = load_corpus(CORPUS, max_tokens=2_000_000)
tokens, later = everything[:1_800_000], everything[1_800_000:]
tally = Counter(tokens)
unknown = [word for word in later if tally[word] < 5]

# %%
print(say("of the different words", "異なり語数では"), f"{len(set(unknown)) / len(set(later)):.0%}")
print(say("of the running text", "延べ語数では"), f"{len(unknown) / len(later):.0%}")

# %% tags=["claim"]
assert len(everything) == 2_000_000
assert 0.33 < len(set(unknown)) / len(set(later)) < 0.55 and len(unknown) / len(later) < 0.15

# %% [markdown] tags=["en"]
# More than a third of them. They are a small part of the running text, but names, technical terms and slips of the keyboard never run out. A human reader copes by looking *inside* the word.
#
# ## Words in pieces
#
# We have no dictionary of stems and endings, and need none. **fastText** (Bojanowski et al. 2017) takes every run of $n$ characters, or **character n-gram**, for $n$ from 3 to 6, and lets training find out which ones matter. It first puts the word between `<` and `>`, so that the ending `ing>` differs from the `ing` in *finger*.

# %% [markdown] tags=["ja"]
# 3 分の 1 を超えます。延べ語数（トークン数）で見ればわずかですが、固有名詞や専門用語、打ち間違いは尽きることがありません。人間なら、知らない単語でも**中身**を見て意味を推測します。
#
# ## 単語を部品に分ける
#
# 語幹や接辞の辞書は要りません。**fastText**（Bojanowski ら 2017）は、連続する $n$ 文字（**文字 n-gram**）をすべて取り出し、どれが役に立つかは学習に任せます。単語より小さいこうした単位を、**サブワード**と呼びます。切り出す前に単語を `<` と `>` で囲むので、「電車」の `車>` と「車両」の `<車` は区別されます。

# %% [markdown] tags=["en"]
# ### Exercise: `char_ngrams`
#
# Put `word` between `<` and `>`, and return a list of all its n-grams of length `min_n` to `max_n`, both included. Any order will do, and an n-gram that occurs twice is listed twice.
#
# `char_ngrams("cat", 3, 4)` has `<ca`, `cat`, `at>`, `<cat` and `cat>`.

# %% [markdown] tags=["ja"]
# ### 演習：`char_ngrams`
#
# `word` を `<` と `>` で囲み、長さが `min_n` 以上 `max_n` 以下の n-gram をすべて、リストで返してください。順番は問いません。2 回現れる n-gram は、2 回とも入れます。
#
# たとえば `char_ngrams("cat", 3, 4)` の結果は、`<ca`、`cat`、`at>`、`<cat`、`cat>` の 5 つです。


# %% tags=["exercise"]
def char_ngrams(word, min_n=3, max_n=6):
    raise NotImplementedError


# %%
check(char_ngrams)

# %%
# hint("char_ngrams")
# solution("char_ngrams")

# %%
char_ngrams = use(char_ngrams)

# %% [markdown] tags=["en"]
# A word's **pieces** are its different n-grams, and one more for the whole word, which can learn whatever the spelling does not tell. Related words now overlap.

# %% [markdown] tags=["ja"]
# 英語では 3〜6 文字が標準ですが、日本語の単語は短く、漢字は 1 文字でも意味を持つので、1〜3 文字にします。これに単語全体を加えたものを、その単語の**部品**と呼ぶことにします。単語全体の部品は、表記からはわからないことを覚える場所です。これで、関係のある単語どうしに重なりができます。（1 文字の `<` と `>` は、すべての単語に共通です。）

# %% tags=["en"]
LENGTHS, RELATED = (3, 6), ["guitar", "guitarist"]

# %% tags=["ja"]
LENGTHS, RELATED = (1, 3), ["電車", "列車"]


# %%
def pieces_of(word):
    return sorted({f"<{word}>", *char_ngrams(word, *LENGTHS)})


first, second = map(pieces_of, RELATED)
print(RELATED[0], "→", *first)
print(say("shared with", "共通の部品："), RELATED[1], "→", *(p for p in first if p in second))

# %% tags=["claim"]
assert sorted(char_ngrams("cat", 3, 4)) == sorted(["<ca", "cat", "at>", "<cat", "cat>"])
assert len(set(first) & set(second)) >= 4

# %% [markdown] tags=["en"]
# ## A vector from pieces
#
# Now `W_in` gets a row $z_g$ for each *piece* $g$. A word's vector is the mean over its set of pieces, $G_c$:
#
# $$v_c = \frac{1}{|G_c|} \sum_{g \in G_c} z_g$$
#
# All the rest is Skip-gram. The score is still $u_o \cdot v_c$, with one row of `W_out` for each whole word. You have met this mean before: it is CBOW's `h`, with pieces in place of context words. So every time *guitar* occurs, the pieces that it shares with *guitarist* learn too.

# %% [markdown] tags=["ja"]
# ## 部品からベクトルを作る
#
# `W_in` には、単語ではなく**部品** $g$ ごとに 1 行 $z_g$ を用意します。単語のベクトルは、その部品の集合 $G_c$ についての平均です。
#
# $$v_c = \frac{1}{|G_c|} \sum_{g \in G_c} z_g$$
#
# それ以外は Skip-gram と同じです。スコアは $u_o \cdot v_c$ のままで、`W_out` は単語ごとに 1 行です。この平均には見覚えがあるはずです。コンテキストの単語を部品に置き換えれば、CBOW の `h` そのものです。「電車」が現れるたびに、「列車」と共通の部品も学習されることになります。

# %% [markdown] tags=["en"]
# ### Exercise: `subword_vector`
#
# `pieces` is a list of strings, and the dictionary `piece_to_id` gives a piece's row in the NumPy table `W_in`. Return the mean of their rows, of shape `(D,)`. Skip any piece that is not in the dictionary. If none is, return zeros.

# %% [markdown] tags=["ja"]
# ### 演習：`subword_vector`
#
# `pieces` は文字列のリスト、`piece_to_id` は部品から NumPy 配列 `W_in` の行番号を引く辞書です。部品に対応する行の平均を、形状 `(D,)` で返してください。辞書にない部品は読み飛ばします。辞書にある部品が 1 つもなければ、ゼロベクトルを返します。


# %% tags=["exercise"]
def subword_vector(pieces, piece_to_id, W_in):
    raise NotImplementedError


# %%
check(subword_vector)

# %%
# hint("subword_vector")
# solution("subword_vector")

# %%
subword_vector = use(subword_vector)

# %% [markdown] tags=["en"]
# `train_pieces` is a compiled loop like lesson 10's, in 64 dimensions, and it cuts words with whatever function we give it. If a word's only piece is the whole word, it is plain Skip-gram. So we can train both models with the same code, and change one thing only.

# %% [markdown] tags=["ja"]
# `train_pieces` は、レッスン 10 と同じようにコンパイルした学習ループです（64 次元）。単語の分け方は、関数として渡します。「単語全体」だけを部品にすれば、ふつうの Skip-gram になります。つまり、同じコードで条件を 1 つだけ変えて、2 つのモデルを比べられます。

# %%
from w2v_helpers import WordVectors
from w2v_helpers.fasttext import train_pieces

words, _, table = train_pieces(tokens, lambda word: [word], epochs=3, seed=SEED)
whole = WordVectors(words, table)

# %%
words, piece_to_id, W_in = train_pieces(tokens, pieces_of, epochs=3, seed=SEED)
cut_up = [pieces_of(word) for word in words]
pieced = WordVectors(words, [subword_vector(pieces, piece_to_id, W_in) for pieces in cut_up])
print(whole.vectors.shape, W_in.shape)

# %% [markdown] tags=["en"]
# There are several times as many pieces as words. (On a huge text there would be too many, so the real fastText hashes them into a fixed number of rows, and lets them share.)
#
# ## Words never seen
#
# None of the next words is in our vocabulary: two are misspelt, one is rare, and one is made up. Add some of your own.

# %% [markdown] tags=["ja"]
# 部品の数は、単語の数の数倍になります。（巨大なテキストでは増えすぎるので、本物の fastText はハッシュ関数で部品を決まった数の行に割り振り、行を共有させます。）
#
# ## 見たことのない単語
#
# 次の単語は、どれもこのテキストの語彙にありません。打ち間違いが 2 つと、複合語が 2 つです。自分でも単語を足してみてください。

# %% tags=["en"]
UNSEEN = ["guitarrist", "earthquak", "volcanology", "kingdomless"]
MISLEADING = ["hamstring", "catsup", "carpetbagger"]

# %% tags=["ja"]
UNSEEN = ["コンピュタ", "オリンピク", "電気自動車", "図書室"]
MISLEADING = ["海月", "河豚", "木耳"]


# %% tags=["drifts"]
def guess(word):
    vector = subword_vector(pieces_of(word), piece_to_id, W_in)
    return [near for near, _ in pieced.most_similar([vector], topn=5)] if vector.any() else []


for word in UNSEEN:
    print(word, "→", *guess(word))

# %% tags=["claim"]
_WANTED = {
    "simplewiki": "guitarist earthquake geology kingdom",
    "jawiki": "コンピュータ オリンピック 電車 図書",
}
assert len(W_in) > 3 * len(words) and not any(word in whole for word in UNSEEN + MISLEADING)
assert sum(near in guess(word) for word, near in zip(UNSEEN, _WANTED[CORPUS].split())) >= 3

# %% [markdown] tags=["en"]
# Plain Skip-gram has no answer for any of them. But the guess rests on spelling alone, and spelling can lie. A *hamstring* is a tendon, *catsup* is ketchup, and a *carpetbagger* is an opportunist. **Predict** what the model takes them for.

# %% [markdown] tags=["ja"]
# ふつうの Skip-gram では、どれにも答えられません。ただし、手がかりは表記だけで、表記は当てにならないこともあります。「海月」はクラゲ、「河豚」はフグ、「木耳」はキクラゲです。モデルはこれらを何だと思うでしょうか。**予想してみましょう**。

# %% tags=["drifts"]
for word in MISLEADING:
    print(word, "→", *guess(word))

# %% tags=["claim"]
_RIGHT = "tendon muscle leg ketchup sauce tomato opportunist クラゲ フグ 魚 キクラゲ キノコ"
assert all(guess(word) and not set(guess(word)) & set(_RIGHT.split()) for word in MISLEADING)

# %% [markdown] tags=["en"]
# It answers just as readily, and it is wrong. A model that can give any string a vector has lost the ability to say "I don't know".
#
# ## Grammar and meaning
#
# Do pieces help the words that we *have* seen? The analogy questions are of two kinds: grammar (*walk* is to *walking*), and meaning (*france* is to *paris*). Both models have the same vocabulary, so they sit the same paper.
#
# **Predict** for each kind: will pieces help, harm, or make no difference?

# %% [markdown] tags=["ja"]
# 迷いなく答えますが、間違っています。どんな文字列にもベクトルを返せるモデルは、「知らない」と言えなくなるのです。
#
# ## 文法と意味
#
# 部品は、語彙にある単語にも役立つのでしょうか。類推の問題には、文法の問題（「使う」と「使い」）と、意味の問題（「フランス」と「パリ」）があります。2 つのモデルは語彙が同じなので、解く問題も同じです。
#
# それぞれの正解率は、部品によって上がるでしょうか、下がるでしょうか。**予想してみましょう**。

# %%
from w2v_helpers import evaluate_analogies

GRAMMAR = ("gram", "verb", "adjective")  # how the names of those sections begin


def marks(vectors):
    answers = evaluate_analogies(vectors, QUESTIONS).answers
    grammar = [a.correct for a in answers if a.section.startswith(GRAMMAR)]
    meaning = [a.correct for a in answers if not a.section.startswith(GRAMMAR)]
    return 100 * np.mean(grammar), 100 * np.mean(meaning)


# %% tags=["drifts"]
from w2v_helpers.plots.curves import draw_bars

KINDS = [say("grammar", "文法"), say("meaning", "意味")]
RIGHT = say("analogies right (%)", "類推の正解率（%）")
bars = {say("whole words", "単語のみ"): marks(whole), say("pieces", "部品あり"): marks(pieced)}
draw_bars(KINDS, bars, RIGHT)

# %% [markdown] tags=["en"]
# Grammar leaps, and meaning even slips: *paris* has no piece of *france* in it, and look-alike words get in the way. A single total would have hidden that. (Whole words do badly on both because the text is small, we trained for only three epochs and, unlike in lesson 11, we have kept its rare words.)
#
# The leap should make us suspicious, too. *Walking* minus *walk* is mostly the pieces of *-ing*, whatever numbers their rows hold. So here is a control: the same pieces, with random rows that have never seen any text. **Predict** its marks.

# %% [markdown] tags=["ja"]
# 文法の正解率は大きく上がりますが、意味のほうはほとんど変わりません。「パリ」には「フランス」の部品が含まれていないからです。全体の正解率だけを見ていたら、この違いには気づけません。（「単語のみ」の正解率が低いのは、テキストが小さく、学習も 3 エポックだけのうえに、レッスン 11 と違ってまれな単語も語彙に含めているからです。）
#
# それに、この上がり方は疑ってみるべきです。「使い」から「使う」を引いて残るのは、行の中身が何であれ、ほぼ「い」と「う」の部品の差です。そこで、対照実験をします。部品はそのままで、各行の値を、学習していない乱数に置き換えます。正解率を**予想してみましょう**。

# %% tags=["drifts"]
noise = np.random.default_rng(SEED).normal(size=W_in.shape)
untrained = WordVectors(words, [subword_vector(pieces, piece_to_id, noise) for pieces in cut_up])
bars[say("pieces, untrained", "部品あり・学習なし")] = marks(untrained)
draw_bars(KINDS, bars, RIGHT)

# %% tags=["claim"]
_whole, _pieced, _untrained = bars.values()
assert _pieced[0] > 2.5 * _whole[0] and _pieced[1] < _whole[1] + (3 if CORPUS == "jawiki" else 0)
assert _whole[0] < _untrained[0] < _pieced[0] - 15 and _untrained[1] < 2

# %% [markdown] tags=["en"]
# On grammar, a model that has read nothing beats our briefly trained Skip-gram. So part of the leap is spelling alone. Training then adds a great deal more: pieces really do learn, and let the many forms of a word pool their evidence. But the fair baseline for that achievement is the control, and not zero.
#
# ## Phrases
#
# A word can also be too *small* a unit. *New York* is not a York that is new. The cure (Mikolov et al. 2013, arXiv:1310.4546) is to join such pairs into single tokens before training.

# %% [markdown] tags=["ja"]
# 文法の問題では、何も読んでいないモデルが、3 エポック学習した Skip-gram に勝ってしまいます。つまり、伸びの一部は表記だけで説明できます。学習すると、そこからさらに大きく上がります。部品は確かに学習していて、同じ単語のさまざまな活用形が用例を共有できるのです。ただし、その成果は 0 とではなく、この対照条件と比べて評価するべきです。
#
# ## フレーズ
#
# 逆に、単語では単位が**小さすぎる**こともあります。このテキストの分かち書きでは、「世界遺産」は「世界」と「遺産」に、「図書館」は「図書」と「館」に分かれています。そこで、こうしたペアを学習の前に 1 つのトークンにつなぎます（Mikolov ら 2013、arXiv:1310.4546）。

# %% [markdown] tags=["en"]
# Which pairs? Those that meet far more often than chance, which is lesson 11's question again. In a text of $N$ tokens,
#
# $$\text{score}(a, b) = \frac{(\text{count}(a\,b) - \delta) \, N}{\text{count}(a) \, \text{count}(b)}$$
#
# This is PMI's ratio with a **discount** $\delta$. Without it, two rare words that met once by luck would top the list. Compare the commonest pairs with the highest scores.

# %% [markdown] tags=["ja"]
# つなぐのは、偶然よりはるかに多く隣り合うペアです。レッスン 11 と同じ考え方です。テキストのトークン数を $N$ として、次のスコアを使います。
#
# $$\text{score}(a, b) = \frac{(\text{count}(a\,b) - \delta) \, N}{\text{count}(a) \, \text{count}(b)}$$
#
# PMI の対数の中身とほぼ同じですが、回数から $\delta$ を**割り引いて**います。そうしないと、まれな単語どうしがたまたま 1 回並んだだけで、1 位になってしまいます。回数の多いペアと、スコアの高いペアを比べてみましょう。

# %%
from w2v_helpers.subwords import phrase_scores

scores = phrase_scores(tokens, discount=20)
commonest = [pair for pair, _ in Counter(zip(tokens, tokens[1:])).most_common(6)]
print(say("commonest:", "回数の上位："), *map("_".join, commonest))
print(say("best scores:", "スコアの上位："), *map("_".join, sorted(scores, key=scores.get)[:-7:-1]))

# %% [markdown] tags=["en"]
# ### Exercise: `merge_phrases`
#
# `tokens` is a list of words, and `phrases` a set of pairs such as `("new", "york")`. Read from the left, and return a new list in which each such pair is one token, joined by `_`. A token is used only once: even if `("york", "city")` is a phrase too, `new york city` becomes `new_york city`.

# %% [markdown] tags=["ja"]
# ### 演習：`merge_phrases`
#
# `tokens` は単語のリスト、`phrases` は `("new", "york")` のようなペアの集合です。先頭から読み進め、該当するペアを `_` でつないで 1 つのトークンにした、新しいリストを返してください。同じトークンは 1 回しか使えません。`("york", "city")` もフレーズだとしても、`new york city` は `new_york city` になります。


# %% tags=["exercise"]
def merge_phrases(tokens, phrases):
    raise NotImplementedError


# %%
check(merge_phrases)

# %%
# hint("merge_phrases")
# solution("merge_phrases")

# %%
merge_phrases = use(merge_phrases)
phrases = {pair for pair, score in scores.items() if score > 50}
merged = merge_phrases(tokens, phrases)
print(len(phrases), *(word for word, _ in Counter(w for w in merged if "_" in w).most_common(15)))

# %% [markdown] tags=["en"]
# That is the number of phrases, and the commonest 15. Names are there, and so are mere habits such as *can_be*. The score knows nothing of meaning, and the threshold of 50 is our choice: read the list before you trust it. A second pass over `merged` would find longer phrases.
#
# The trainer needs no change, since to it a phrase is one more word. Here are the neighbours of two phrases, and of their halves.

# %% [markdown] tags=["ja"]
# 出力は、フレーズの総数と、よく現れる 15 個です。複合語だけでなく、単によく使う言い回しも混ざっています。スコアは意味を知りませんし、しきい値の 50 も私たちが決めた値です。使う前に、必ず一覧に目を通しましょう。`merged` にもう一度同じ処理をすれば、3 語以上のフレーズも見つかります。
#
# 学習のコードを変える必要はありません。フレーズも 1 つの単語として扱われます。2 つのフレーズについて、近くの単語を、それを構成する各単語の場合と比べてみましょう。

# %% tags=["en"]
PHRASES = ["new_york", "world_war"]

# %% tags=["ja"]
PHRASES = ["世界_遺産", "図書_館"]

# %% tags=["drifts"]
from w2v_helpers import train

joined = train([merged], sample=1e-4, alpha=0.05, seed=SEED, workers=1, progress=False)
for phrase in PHRASES:
    for word in [phrase, *phrase.split("_")]:
        print(word, "→", *(near for near, _ in joined.most_similar(word, topn=6)))
    print()

# %% tags=["claim"]
assert len(phrases & set(commonest)) <= 1
if CORPUS == "simplewiki":
    assert ("can", "be") in phrases
    assert joined.similarity("york", "gloucester") > joined.similarity("york", "manhattan")
for _phrase in PHRASES:
    _own, *_halves = (
        {near for near, _ in joined.most_similar(word, topn=6)}
        for word in [_phrase, *_phrase.split("_")]
    )
    assert min(len(_own & half) for half in _halves) <= 1, _phrase

# %% [markdown] tags=["en"]
# Each phrase now has a place of its own. Its halves are left with their other uses, so *york* can go back to England. What counts as a word was never given by nature. It is a choice, and it is yours.
#
# ## Check yourself

# %% [markdown] tags=["ja"]
# フレーズが独自のベクトルを持ちました。もとの単語に残るのはそれ以外の用例なので、「世界」の近くには、「世界_遺産」とは別の単語が並びます。「遺産」のように、残りの用例も同じ話題なら、フレーズの近くにとどまります。何を 1 語とするかは、初めから決まっているわけではありません。分析する人が選ぶことです。
#
# ## 理解度チェック

# %%
from w2v_helpers.widgets import quiz

quiz("12")

# %%
progress()

# %% [markdown] tags=["en"]
# ## Recap
#
# - fastText is Skip-gram in which a word's vector is the mean of its pieces' vectors.
# - Pieces give an unseen word a vector, which is only as good as its spelling is honest.
# - On our small text they help greatly with grammar, partly by spelling alone, and not with meaning.
# - Pairs that meet far more often than chance can be joined into phrases before training.
#
# So far we have used text to learn about words. But people wrote that text, in some place and at some time, and their habits are in the vectors too. **What can vectors tell us about the people who wrote the text?** That is lesson 13.

# %% [markdown] tags=["ja"]
# ## まとめ
#
# - fastText は、単語のベクトルを部品のベクトルの平均とした Skip-gram です。
# - 部品を使えば未知語にもベクトルを作れますが、頼りになるのは表記が意味を反映している場合だけです。
# - この小さなテキストでは、部品は文法の問題に大きく効きます。ただし、その一部は表記だけによるもので、意味の問題にはほとんど効きません。
# - 偶然よりはるかに多く隣り合うペアは、学習の前にフレーズとしてつなげます。
#
# ここまでは、テキストを使って単語について調べてきました。しかし、テキストを書いたのは、ある時代、ある場所の人々です。その考え方の癖も、ベクトルには刻まれています。**ベクトルから、書き手について何がわかるのでしょうか**。それがレッスン 13 のテーマです。
