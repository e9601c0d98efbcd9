# %% [markdown] tags=["en"]
# # 01 From words to vectors
#
# Lesson 00 found that words which are used alike mean alike, and left us a question: how do we turn a text into vectors, and measure how alike two of them are?
#
# In this lesson (about 45 minutes) you will:
#
# - cut a text into tokens, and number them;
# - write each word as a one-hot vector, and see why that is not enough;
# - measure likeness by the cosine;
# - make your first meaningful vectors by counting, and find what counting costs.

# %% [markdown] tags=["ja"]
# # 01 単語をベクトルにする
#
# レッスン 00 では、使われ方の似た単語は意味も似ていることを確かめました。では、文章をベクトルに変え、その近さを数値で測るには、どうすればよいでしょうか。
#
# このレッスン（約 45 分）の目標は 4 つです。
#
# - 文章をトークンに分け、番号を付ける。
# - 単語を one-hot ベクトルで表し、それだけでは足りない理由を知る。
# - ベクトルの近さをコサイン類似度で測る。
# - 単語を数えて意味のあるベクトルを作り、その計算コストを知る。

# %%
import numpy as np

from w2v_helpers import check, hint, progress, solution, use

SEED = 0

# %% [markdown] tags=["en"]
# ## From text to tokens
#
# First we cut the text into **tokens**: words and punctuation marks. The obvious way is to split it at the spaces. **Predict:** how many times will that find the word `goodbye` here?

# %% [markdown] tags=["ja"]
# ## 文章をトークンに分ける
#
# まず、文章を**トークン**（単語や句読点）に分けます。英語なら、空白で区切ればよさそうに思えます。次の文章をそうやって分けると、`goodbye` という単語はいくつ見つかるでしょうか。**予想**してから実行してください。

# %%
messy = "Goodbye, you say.\nI say goodbye\nand you say hello."
messy.split(" ")

# %% [markdown] tags=["en"]
# None. One has a capital and a comma, and the other is fused to the first word of the next line. Such slips raise no error; they just spoil the counts. The course's `tokenize` puts the text into lower case, and takes each run of letters and digits, and each punctuation mark, as a token:

# %% [markdown] tags=["ja"]
# 1 つも見つかりません。片方には大文字とカンマが付き、もう片方は改行をはさんで次の単語とつながっています。こうした失敗はエラーにならず、気づかないうちに集計を狂わせます。教材の `tokenize` は、全体を小文字にしたうえで、文字や数字の連続と、句読点の 1 つ 1 つをトークンにします。

# %%
from w2v_helpers import tokenize

print(tokenize(messy))

# %% tags=["claim"]
assert messy.split(" ").count("goodbye") == 0 and tokenize(messy).count("goodbye") == 2

# %% [markdown] tags=["en"]
# That rule is not universal. Japanese, for one, has no spaces, so "I like cats." comes out as one long word and a full stop:

# %% [markdown] tags=["ja"]
# ところが、日本語には単語の間の空白がありません。同じ規則では、文がまるごと 1 語になってしまいます。

# %%
tokenize("私は猫が好きです。")

# %% tags=["claim"]
assert len(tokenize("私は猫が好きです。")) == 2

# %% [markdown] tags=["en"]
# Such a language needs a tokeniser with a dictionary, and lesson 09 uses one. Once spaces have been put between the words, everything else in this course works unchanged.

# %% [markdown] tags=["ja"]
# そこで、辞書を使って単語の切れ目を推定する**形態素解析**を行います。`tokenize_japanese` は、Sudachi という形態素解析器を呼び出します。結果を空白でつないだものが**分かち書き**です。分かち書きさえすれば、この先の処理は英語とまったく同じです。

# %% tags=["ja"]
from w2v_helpers import tokenize_japanese

[" ".join(tokenize_japanese(s)) for s in ["私は猫が好きです。", "すもももももももものうち"]]

# %% tags=["claim", "ja"]
assert tokenize(" ".join(tokenize_japanese("私は猫が好きです。"))) == list("私は猫が") + [
    "好き",
    "です",
    "。",
]

# %% [markdown] tags=["en"]
# ## From tokens to ids
#
# For the next few lessons we use a corpus so small that every number can be checked by hand:

# %% [markdown] tags=["ja"]
# ## トークンに番号を付ける
#
# ここから数回のレッスンでは、すべての数を手で確かめられるように、英語の 1 文だけの小さなコーパスを使います。

# %%
text = "You say goodbye and I say hello."
tokens = tokenize(text)
tokens

# %% [markdown] tags=["en"]
# There are 8 tokens, but *say* comes twice, so the **vocabulary**, the set of distinct words, has 7. We call its size $V$. Arrays are indexed by numbers, so each word gets one, its **id**.
#
# ### Exercise: `preprocess`
#
# Write `preprocess(text)`. Split the text with `tokenize`, and give the words the ids 0, 1, 2, ... in order of first use, with no gaps. Return three things:
#
# - `corpus`, a NumPy array of integers, with one id for each token;
# - `word_to_id`, a dictionary from words to ids;
# - `id_to_word`, a dictionary from ids to words.
#
# For `"A b a c"` they are `[0, 1, 0, 2]`, `{"a": 0, "b": 1, "c": 2}` and `{0: "a", 1: "b", 2: "c"}`.

# %% [markdown] tags=["ja"]
# トークンは 8 個ですが、say が 2 回出てくるので、単語は 7 種類です。異なる単語の集まりを**語彙**と呼び、その大きさ（語彙数）を $V$ と書きます。配列の添字に使えるよう、それぞれの単語に番号、つまり **ID** を付けましょう。
#
# ### 演習：`preprocess`
#
# `preprocess(text)` を書いてください。`tokenize` で文章を分け、初めて出てきた順に 0, 1, 2, … と、欠番なしで ID を付けます。戻り値は次の 3 つです。
#
# - `corpus`：各トークンの ID を並べた、整数の NumPy 配列
# - `word_to_id`：単語から ID を引く辞書
# - `id_to_word`：ID から単語を引く辞書
#
# たとえば `"A b a c"` なら、順に `[0, 1, 0, 2]`、`{"a": 0, "b": 1, "c": 2}`、`{0: "a", 1: "b", 2: "c"}` です。


# %% tags=["exercise"]
def preprocess(text):
    raise NotImplementedError


# %%
check(preprocess)

# %%
# hint("preprocess")
# solution("preprocess")

# %%
preprocess = use(preprocess)

# %%
corpus, word_to_id, id_to_word = preprocess(text)
V = len(word_to_id)
words = [id_to_word[i] for i in range(V)]
corpus, words

# %% tags=["claim"]
assert corpus.tolist() == [0, 1, 2, 3, 4, 1, 5, 6] and V == 7 and len(tokens) == 8
assert words == ["you", "say", "goodbye", "and", "i", "hello", "."]

# %% [markdown] tags=["en"]
# ## From ids to one-hot vectors
#
# An id is a label, like the number on a footballer's shirt. *Goodbye* (2) is not twice *say* (1), but any arithmetic on the ids would treat it so. Statisticians meet the same trouble with categories such as regions, and their cure is dummy variables. Here it is called a **one-hot vector**: $V$ numbers, all 0 but for a 1 at the word's id.
#
# *Say* becomes `[0, 1, 0, 0, 0, 0, 0]`. An array's **shape** is its length along each axis, so this one has the shape `(7,)`, and 8 of them stacked have the shape `(8, 7)`.

# %% [markdown] tags=["ja"]
# ## ID を one-hot ベクトルにする
#
# ID は、背番号のようなただのラベルです。goodbye（2）は say（1）の 2 倍ではありませんが、ID のまま計算するとそう扱われてしまいます。統計学で、地域のようなカテゴリをダミー変数に直すのと同じ事情です。ここでは、$V$ 個の数のうち、その単語の ID の位置だけを 1、残りを 0 にします。これを **one-hot ベクトル**と呼びます。
#
# say なら `[0, 1, 0, 0, 0, 0, 0]` です。配列の各軸の長さを並べたものを**形状**（shape）と言います。このベクトルの形状は `(7,)` で、8 本積み重ねると `(8, 7)` になります。

# %% [markdown] tags=["en"]
# ### Exercise: `one_hot`
#
# Write `one_hot(ids, vocab_size)`, which returns a NumPy array in which each id has been replaced by its one-hot vector. `ids` is a NumPy array of integers, of any shape, even a single id; the result has one more axis, of length `vocab_size`, at the end. A tip: for a matrix `table`, `table[ids]` puts row `i` in the place of each id `i`, whatever the shape.
#
# | `ids` | its shape | `one_hot(ids, 3)` | its shape |
# |---|---|---|---|
# | `1` | `()` | `[0, 1, 0]` | `(3,)` |
# | `[2, 0]` | `(2,)` | `[[0, 0, 1], [1, 0, 0]]` | `(2, 3)` |
# | `[[2, 0]]` | `(1, 2)` | `[[[0, 0, 1], [1, 0, 0]]]` | `(1, 2, 3)` |

# %% [markdown] tags=["ja"]
# ### 演習：`one_hot`
#
# それぞれの ID を one-hot ベクトルに置き換えた NumPy 配列を返す関数 `one_hot(ids, vocab_size)` を書いてください。`ids` は整数の NumPy 配列で、形状は任意です（ID が 1 つだけのこともあります）。結果には、長さ `vocab_size` の軸が最後に 1 つ加わります。なお、行列 `table` について `table[ids]` と書くと、`ids` の形状によらず、各 ID がその番号の行に置き換わります。
#
# | `ids` | 形状 | `one_hot(ids, 3)` | 形状 |
# |---|---|---|---|
# | `1` | `()` | `[0, 1, 0]` | `(3,)` |
# | `[2, 0]` | `(2,)` | `[[0, 0, 1], [1, 0, 0]]` | `(2, 3)` |
# | `[[2, 0]]` | `(1, 2)` | `[[[0, 0, 1], [1, 0, 0]]]` | `(1, 2, 3)` |


# %% tags=["exercise"]
def one_hot(ids, vocab_size):
    raise NotImplementedError


# %%
check(one_hot)

# %%
# hint("one_hot")
# solution("one_hot")

# %%
one_hot = use(one_hot)

# %% [markdown] tags=["en"]
# Here is the whole sentence, with a row for each token. The two rows for *say* are the same.

# %% [markdown] tags=["ja"]
# 文全体を変換してみます。1 行が 1 トークンで、say の 2 つの行は同じになります。

# %%
from w2v_helpers.plots.grids import draw_matrix

draw_matrix(one_hot(corpus, V), rows=tokens, columns=words, name="one-hot")

# %% tags=["claim"]
assert one_hot(corpus, V).shape == (8, 7)
assert one_hot(corpus, V)[1].tolist() == one_hot(corpus, V)[5].tolist() == [0, 1, 0, 0, 0, 0, 0]

# %% [markdown] tags=["en"]
# ## How alike are two vectors?
#
# Multiply them position by position, and add up. For `[2, 1]` and `[1, 2]` that is 2×1 + 1×2 = 4. This **dot product**, written $x \cdot y$ (in NumPy, `x @ y`), is large when the two are large in the same places.
#
# But it also doubles if one vector doubles, and a word should not seem more similar just for being more frequent. So we divide by both lengths. By Pythagoras the **length** of $x$ is $\|x\| = \sqrt{x \cdot x}$, which is $\sqrt{5}$ for both of ours, and we get 4 / 5 = 0.8. This is the **cosine similarity**:
#
# $$\cos(x, y) = \frac{x \cdot y}{\|x\| \, \|y\|}$$

# %% [markdown] tags=["ja"]
# ## ベクトルの近さを測る
#
# 2 つのベクトルの同じ位置の数を掛けて、すべて足します。`[2, 1]` と `[1, 2]` なら 2×1 + 1×2 = 4 です。これを**内積**と呼び、$x \cdot y$（NumPy では `x @ y`）と書きます。同じ位置に大きな数があるほど、内積は大きくなります。
#
# ただし、片方のベクトルを 2 倍にすると内積も 2 倍になります。よく出る単語というだけで「似ている」ことになっては困るので、両方の長さで割りましょう。三平方の定理から、$x$ の**長さ**は $\|x\| = \sqrt{x \cdot x}$ です。今の例ではどちらも $\sqrt{5}$ なので、4 / 5 = 0.8 となります。これが**コサイン類似度**です。
#
# $$\cos(x, y) = \frac{x \cdot y}{\|x\| \, \|y\|}$$

# %% [markdown] tags=["en"]
# Think of a vector as an arrow. The cosine depends only on the angle between two arrows: it is 1 if they point the same way, 0 at a right angle, and −1 if they point opposite ways.

# %% [markdown] tags=["ja"]
# ベクトルを矢印と考えると、コサイン類似度は 2 本の矢印の角度だけで決まります。同じ向きなら 1、直角なら 0、正反対なら −1 です。

# %%
from w2v_helpers.plots.meaning import draw_angles, draw_one_hot_axes

draw_angles([2, 1], [[4, 2], [1, 2], [-1, 2], [-2, -1]])

# %% [markdown] tags=["en"]
# ### Exercise: `cosine_similarity`
#
# Write `cosine_similarity(x, y)`, which takes two NumPy vectors of the same shape, such as `(2,)` or `(7,)`, and returns their cosine as a float. For `np.array([2, 1])` and `np.array([1, 2])` it is `0.8`. A vector of all zeros points nowhere, so if either one is all zeros, return `0.0`.

# %% [markdown] tags=["ja"]
# ### 演習：`cosine_similarity`
#
# `(2,)` や `(7,)` など、形状が同じ NumPy のベクトルを 2 つ受け取り、コサイン類似度を float で返す関数 `cosine_similarity(x, y)` を書いてください。`np.array([2, 1])` と `np.array([1, 2])` なら `0.8` です。すべてが 0 のベクトルには向きがないので、どちらかがそうなら `0.0` を返します。


# %% tags=["exercise"]
def cosine_similarity(x, y):
    raise NotImplementedError


# %%
check(cosine_similarity)

# %%
# hint("cosine_similarity")
# solution("cosine_similarity")

# %%
cosine_similarity = use(cosine_similarity)

# %% [markdown] tags=["en"]
# Now we can put last lesson's question in numbers. Take a vocabulary of three words. **Predict:** as one-hot vectors, how much closer is *hotel* to *motel* than to *banana*?

# %% [markdown] tags=["ja"]
# これで、前回の問いを数値で調べられます。語彙が「ホテル」「旅館」「バナナ」の 3 語だとしましょう。one-hot ベクトルで表したとき、「ホテル」は「バナナ」よりも「旅館」にどれだけ近いでしょうか。**予想**してください。

# %% tags=["en"]
hotel, motel, banana = one_hot(np.array([0, 1, 2]), 3)
cosine_similarity(hotel, motel), cosine_similarity(hotel, banana)

# %% tags=["ja"]
hotel, ryokan, banana = one_hot(np.array([0, 1, 2]), 3)
cosine_similarity(hotel, ryokan), cosine_similarity(hotel, banana)

# %% tags=["en"]
draw_one_hot_axes("hotel", "motel", "banana")

# %% tags=["ja"]
draw_one_hot_axes("ホテル", "旅館", "バナナ")

# %% tags=["claim"]
assert np.isclose(cosine_similarity(np.array([2, 1]), np.array([1, 2])), 0.8)
assert np.allclose([[cosine_similarity(a, b) for a in np.eye(V)] for b in np.eye(V)], np.eye(V))
assert cosine_similarity(hotel, banana) == 0

# %% [markdown] tags=["en"]
# No closer at all. Two different one-hot vectors never have their 1 in the same place, so they are always at right angles, or **orthogonal**. A one-hot vector says *which* word, and nothing about what it means.
#
# ## A word is the sum of its neighbours
#
# The distributional hypothesis tells us what to do: describe a word by its contexts. We take as context the words within `window_size` places on either side, the **window**, and begin with a size of 1.
#
# *Say* stands once between *you* and *goodbye*, and once between *i* and *hello*. Add up the one-hot vectors of those four:

# %% [markdown] tags=["ja"]
# まったく差がありません。異なる one-hot ベクトルは 1 の位置が重ならないので、必ず直角になります。これを**直交**すると言います。one-hot ベクトルは「どの単語か」を示すだけで、意味については何も語らないのです。
#
# ## 周りの単語を足し合わせる
#
# ここで分布仮説の出番です。単語を、そのコンテキストで表しましょう。左右それぞれ `window_size` 語までの範囲を**ウィンドウ**と呼び、その中の単語をコンテキストとします。まずは左右 1 語ずつにします。
#
# say は、you と goodbye の間に 1 回、i と hello の間に 1 回現れます。この 4 語の one-hot ベクトルを足してみます。

# %%
neighbours = np.array([word_to_id[word] for word in ["you", "goodbye", "i", "hello"]])
one_hot(neighbours, V).sum(axis=0)

# %% [markdown] tags=["en"]
# That is a new vector for *say*, which counts how often each word stood near it. Do the same for every word, stack the rows, and you have the **co-occurrence matrix**.
#
# ### Exercise: `cooccurrence`
#
# Write `cooccurrence(corpus, vocab_size, window_size=1)`, which returns a NumPy array of shape `(V, V)`. Entry `[a, b]` counts the times that word `b` stands within `window_size` places of word `a`, on either side. A token is not its own neighbour, though another token of the same word can be. At the ends of the corpus the window is cut short.
#
# For the corpus `[0, 1, 1]` and `vocab_size=2`, the result is `[[0, 1], [1, 2]]`. The last entry is 2 because each of the two `1`s counts the other.

# %% [markdown] tags=["ja"]
# これが say の新しいベクトルで、各単語が近くに何回現れたかを表しています。すべての単語について同じことをして、行を積み重ねたものが**共起行列**です。
#
# ### 演習：`cooccurrence`
#
# 形状 `(V, V)` の NumPy 配列を返す関数 `cooccurrence(corpus, vocab_size, window_size=1)` を書いてください。要素 `[a, b]` は、単語 `a` の左右 `window_size` 語以内に単語 `b` が現れた回数です。そのトークン自身は数えませんが、別の位置にある同じ単語は数えます。コーパスの両端では、ウィンドウのはみ出した部分を無視します。
#
# たとえばコーパスが `[0, 1, 1]` で `vocab_size=2` なら、結果は `[[0, 1], [1, 2]]` です。隣り合う 2 つの `1` が互いを数えるので、右下は 2 になります。


# %% tags=["exercise"]
def cooccurrence(corpus, vocab_size, window_size=1):
    raise NotImplementedError


# %%
check(cooccurrence)

# %%
# hint("cooccurrence")
# solution("cooccurrence")

# %%
cooccurrence = use(cooccurrence)

# %%
counts = cooccurrence(corpus, V)
draw_matrix(counts, rows=words, columns=words, name="counts")

# %% [markdown] tags=["en"]
# The row for *say* is the sum that we just made. And rows can now overlap, so the cosine has something to measure. Here is each word's similarity to *i*:

# %% [markdown] tags=["ja"]
# say の行は、先ほど足して作ったベクトルと同じです。今度は行どうしに重なりがあるので、コサイン類似度が 0 以外の値になります。i と各単語の類似度を見てみましょう。

# %%
i_row = counts[word_to_id["i"]]
{word: round(cosine_similarity(i_row, row), 2) for word, row in zip(words, counts)}

# %% tags=["claim"]
assert np.array_equal(counts[1], one_hot(neighbours, V).sum(axis=0))
assert cooccurrence(np.array([0, 1, 1]), 2).tolist() == [[0, 1], [1, 2]]
assert round(cosine_similarity(i_row, counts[0]), 2) == 0.71
assert np.isclose(cosine_similarity(i_row, counts[2]), 1)
assert cosine_similarity(i_row, counts[1]) == 0

# %% [markdown] tags=["en"]
# *You* scores 0.71, because both stand next to *say*. *Say* itself scores 0: a neighbour is not a stand-in. So far so good, but *goodbye* scores a perfect 1, since it too happens to stand between *say* and *and*. Eight tokens are no evidence of anything.
#
# ## A small world
#
# We need more text, and it helps to know the right answers. The **small world** is a generated corpus of 1,500 simple sentences. They are built round 32 words in five categories, such as animals and drinks, and the rest of the vocabulary supplies their contexts. Our code will see only the sentences.

# %% [markdown] tags=["ja"]
# you は 0.71 です。どちらも say の隣に現れるからです。一方、i のすぐ隣にある say は 0 で、「隣にある」と「似ている」は別だとわかります。ここまでは順調ですが、goodbye が満点の 1 になっています。たまたま、どちらも say と and にはさまれているためです。8 トークンでは、証拠として少なすぎます。
#
# ## 小さな世界
#
# もっと長くて、しかも正解のわかっている文章があると便利です。そこで「**小さな世界**」というコーパスを使います。動物や飲み物など 5 つのカテゴリの 32 語について、簡単な文を 1,500 個、プログラムで生成したものです。語彙には、32 語のほかに助詞や動詞なども入ります。分かち書きは済んでいます。これから書くコードに見せるのは文だけで、カテゴリは教えません。

# %%
from w2v_helpers import small_world

world = small_world(seed=SEED)
world.text.splitlines()[:5]

# %%
world_corpus, world_ids, _ = preprocess(world.text)
world_counts = cooccurrence(world_corpus, len(world_ids), window_size=2)
world_counts.shape

# %% [markdown] tags=["en"]
# To find a word's nearest words, we sort all the others by their cosine with it:

# %% [markdown] tags=["ja"]
# ある単語に近い単語を探すには、ほかのすべての単語をコサイン類似度の高い順に並べます。


# %%
def nearest(word, vectors, n=5):
    x = vectors[world_ids[word]]
    cosines = {other: cosine_similarity(x, vectors[i]) for other, i in world_ids.items()}
    return sorted((other for other in cosines if other != word), key=cosines.get, reverse=True)[:n]


# %% tags=["en"]
{word: nearest(word, world_counts) for word in ["cat", "tea", "paris"]}

# %% tags=["ja"]
{word: nearest(word, world_counts) for word in ["猫", "お茶", "パリ"]}

# %% tags=["claim"]
assert len(world.text.splitlines()) == 1500 and len(world.categories) == 32
assert len(set(world.categories.values())) == 5
for probe in {"cat", "tea", "paris", "猫", "お茶", "パリ"} & set(world_ids):
    assert {world.categories[w] for w in nearest(probe, world_counts)} == {world.categories[probe]}
assert (world_counts == 0).mean() > 0.75

# %% [markdown] tags=["en"]
# Animals, drinks and cities, from counting alone. These are real word vectors. But each is $V$ numbers long, and even here over three quarters of the numbers are zero: the vectors are **sparse**.
#
# ## Making the vectors short
#
# Look at a corner of the matrix. Do we need all six of these columns?

# %% [markdown] tags=["ja"]
# 数えただけで、動物、飲み物、都市がそれぞれ集まりました。これも立派な単語ベクトルです。ただし、1 本に $V$ 個もの数が並び、この小さなコーパスでさえ 4 分の 3 以上が 0 です。このようなベクトルを**疎**なベクトルと言います。
#
# ## ベクトルを短くする
#
# 共起行列の一部を見てみましょう。この 6 つの列は、すべて必要でしょうか。

# %% tags=["en"]
rows = ["cat", "dog", "tea", "milk", "paris", "tokyo"]
columns = ["furry", "wild", "cold", "pour", "travel", "rains"]

# %% tags=["ja"]
rows = ["猫", "犬", "お茶", "牛乳", "パリ", "東京"]
columns = ["毛深い", "野生", "冷たい", "注ぐ", "列車", "雨"]

# %%
corner = [[world_counts[world_ids[a], world_ids[b]] for b in columns] for a in rows]
draw_matrix(corner, rows, columns)

# %% tags=["claim"]
assert np.array_equal(np.array(corner) > 0, np.kron(np.eye(3), np.ones((2, 2))))

# %% [markdown] tags=["en"]
# Three would nearly do. The words that stand near *furry* also stand near *wild*, so one "animal" column could do the work of both. The **singular value decomposition** (SVD) finds such blends of columns, and ranks them by how much of the table each accounts for. It is a close relative of principal component analysis, which sums up many survey questions in a few scales.

# %% [markdown] tags=["ja"]
# 3 列でほぼ足りそうです。「毛深い」の近くに出る単語は「野生」の近くにも出るので、この 2 列は「動物らしさ」という 1 列にまとめられます。**特異値分解**（SVD）は、このような列の混ぜ合わせ方を見つけ、表をよく説明する順に並べてくれます。アンケートの多数の設問を少数の尺度にまとめる、主成分分析の仲間です。

# %% [markdown] tags=["en"]
# We need not know how it is computed. NumPy returns `U`, whose columns are the blends, best first, and `S`, their strengths. We keep the first $D = 10$, each times its strength. Each word's row is now a short, **dense** vector of 10 **dimensions**, all doing some work.

# %% [markdown] tags=["ja"]
# 計算の中身は知らなくても大丈夫です。NumPy が返す `U` は 1 行が 1 単語で、列には混ぜ合わせた結果が重要な順に並びます。`S` は各列の強さです。先頭の $D = 10$ 列だけを残して強さを掛ければ、むだな 0 のない、短くて**密**なベクトルになります。ベクトルに並ぶ数の個数 $D$ を**次元数**と呼びます。

# %%
U, S, _ = np.linalg.svd(world_counts)
D = 10
dense = U[:, :D] * S[:D]
world_counts.shape, dense.shape

# %% [markdown] tags=["en"]
# Did the meanings survive? For how many of the 32 words is the nearest word still one of its own category?

# %% [markdown] tags=["ja"]
# 短くしても、意味は残っているでしょうか。32 語のうち、最も近い単語が同じカテゴリに属するものを数えてみます。

# %%
category = world.categories
sum(category.get(nearest(word, dense)[0]) == category[word] for word in category)

# %% tags=["claim"]
assert all(category.get(nearest(word, dense)[0]) == category[word] for word in category)

# %% [markdown] tags=["en"]
# All of them. We cannot see ten dimensions, so `draw_map` flattens them to two by the same kind of trick. The axes mean nothing; look at which words are near which. The colours come from the answer key, and the positions from the text alone.

# %% [markdown] tags=["ja"]
# 32 語すべてです。10 次元は目に見えないので、`draw_map` が同じような方法でさらに 2 次元に縮めて描きます。軸に意味はありません。どの単語とどの単語が近いかを見てください。色は正解のカテゴリで塗っていますが、位置は文章だけから決まっています。

# %%
from w2v_helpers.plots.maps import draw_map

draw_map(dense, list(world_ids), category)

# %% [markdown] tags=["en"]
# ## What counting costs
#
# So are we done? A real vocabulary often has 100,000 words or more. The matrix then has $V^2$ entries of 8 bytes each, which for 100,000 words is this many gigabytes:

# %% [markdown] tags=["ja"]
# ## 数える方法のコスト
#
# これで完成でしょうか。実際の語彙数は、10 万を超えることも珍しくありません。共起行列の要素は $V^2$ 個で、1 個に 8 バイト使うので、語彙数 10 万では次のギガバイト数になります。

# %%
100_000**2 * 8 / 1e9

# %% [markdown] tags=["en"]
# And then comes the SVD. Let us time it on random matrices, taking the best of three runs. **Predict:** if the vocabulary is 4 times as large, how many times as long does it take?

# %% [markdown] tags=["ja"]
# そのうえ SVD の計算もあります。乱数の行列で時間を測ってみましょう（3 回のうち最速の値をとります）。語彙数が 4 倍になると、時間は何倍になるでしょうか。**予想**してください。

# %%
from w2v_helpers.timing import seconds


def svd_seconds(V):
    matrix = np.random.default_rng(SEED).random((V, V))
    return seconds(lambda: np.linalg.svd(matrix))


# %% tags=["drifts"]
{size: round(svd_seconds(size), 3) for size in [250, 500, 1000]}

# %% tags=["claim"]
assert 100_000**2 * 8 / 1e9 == 80 and (100_000 / 1_000) ** 3 == 1_000_000

# %% [markdown] tags=["en"]
# Far more than 4 times. For large matrices the work grows as $V^3$, so going from 1,000 words to 100,000 multiplies it by a million. And when new text brings a new word, the matrix gains a row and a column, and the SVD has to be done again.
#
# In fairness, one can store only the non-zero counts and compute only the first $D$ blends, which helps enormously; lesson 11 makes counting a serious rival. But it remains a method that must gather the whole corpus into one table before it learns anything.

# %% [markdown] tags=["ja"]
# 4 倍どころではありません。大きな行列では計算量が $V^3$ に比例するので、語彙数が 1,000 から 10 万になると 100 万倍です。しかも、文章を追加して新しい単語が増えると、行列の行と列が増え、SVD は最初からやり直しになります。
#
# 公平のために付け加えると、0 でない要素だけを保存し、先頭の $D$ 列だけを計算すれば、負担はずっと軽くなります。レッスン 11 では、そうして改良した方法が有力な対抗馬になります。それでも、コーパス全体を 1 つの表に集計し終えるまで何も学べない点は変わりません。

# %% [markdown] tags=["en"]
# ## The alternative: fill in the blank
#
# Word2vec never builds the table. It starts each word with a short vector of random numbers, and plays the game that you played with *florn*:
#
# > you ___ goodbye
#
# It guesses the hidden word from the vectors of the words round it, looks at the answer, and adjusts the vectors a little. It takes the blanks a handful at a time, a **mini-batch**, so it needs memory for only a few times $V \times D$ numbers, and with more text it can simply carry on. The first way is called **count-based**, and this one **prediction-based**.
#
# ## Check yourself

# %% [markdown] tags=["ja"]
# ## もう 1 つの道：穴埋め問題を解く
#
# word2vec は共起行列を作りません。各単語に乱数の短いベクトルを持たせておき、「ペモラ」のときと同じ問題を解かせます。
#
# > you ___ goodbye
#
# 周りの単語のベクトルから隠れた単語を推測し、答えを見て、ベクトルを少しだけ直します。問題は**ミニバッチ**と呼ぶ少数のまとまりごとに解くので、覚えておく数は $V \times D$ の数倍で済みます。文章が増えたら、続きから学習することもできます。共起行列を使う方法を**カウントベース**、こちらを**推論ベース**の手法と呼びます。
#
# ## 理解度チェック

# %%
from w2v_helpers.widgets import quiz

quiz("01")

# %%
progress()

# %% [markdown] tags=["en"]
# ## Recap
#
# - Text becomes tokens, tokens become ids, and ids become one-hot vectors.
# - The cosine measures likeness by angle. One-hot vectors are all orthogonal, so they hold no meaning.
# - Adding up a word's neighbours gives its row of the co-occurrence matrix, and the SVD makes that row short and dense.
# - Counting needs one huge table. Predicting learns from a few examples at a time.
#
# **Next:** how can a few vectors of numbers guess a hidden word?

# %% [markdown] tags=["ja"]
# ## まとめ
#
# - 文章はトークンに、トークンは ID に、ID は one-hot ベクトルに変換します。
# - コサイン類似度は、近さを角度で測ります。one-hot ベクトルはすべて直交するので、意味を表せません。
# - 周りの単語を足し合わせると共起行列の 1 行になり、SVD を使うと短く密なベクトルになります。
# - カウントベースの手法には巨大な表が必要です。推論ベースの手法は、穴埋め問題を少しずつ解いて学習します。
#
# **次の問い**：ただの数の並びであるベクトルから、どうやって隠れた単語を当てるのでしょうか。
