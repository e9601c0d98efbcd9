# %% [markdown] tags=["en"]
# # 14 Beyond word2vec: a vector for each use
#
# One *bank* keeps your money, and another keeps a river in its place. Is one vector for each word enough?
#
# In this last lesson you will:
#
# - see what word2vec does with a word of two senses;
# - open a pretrained encoder, and find the parts that you have built inside it;
# - watch the senses come apart, layer by layer, on real text;
# - write **attention**, the step that does it.
#
# Allow about 60 minutes, with the exercises. The first run downloads a model of about 270 MB.

# %% [markdown] tags=["ja"]
# # 14 word2vec の先へ：用例ごとのベクトル
#
# 「米を炊く」の「米」と、「米大統領」の「米」。1 つの単語に 1 本のベクトルで、足りるのでしょうか。
#
# 最後のレッスンの目標は次の 4 つです。
#
# - 意味が 2 つある単語を、word2vec がどう扱うかを見る
# - 事前学習済みのエンコーダを開き、これまでに作った部品を見つける
# - 本物のテキストで、層を経るごとに意味が分かれていく様子を確かめる
# - その仕組みである**アテンション**を書く
#
# 所要時間は、演習を含めて 60 分ほどです。初回は、約 710 MB のモデルをダウンロードします。

# %%
import random

import numpy as np

from w2v_helpers import check, course_vectors, hint, progress, softmax, solution, tokenize, use
from w2v_helpers.language import say

SEED = 0

# %% [markdown] tags=["en"]
# ## One row, two senses
#
# **Predict:** will the neighbours of *bank* be about money, about rivers, or half and half?

# %% [markdown] tags=["ja"]
# ## 1 本のベクトルに、2 つの意味
#
# **予想してみましょう**。「米」の近くにあるのは、食べ物の単語でしょうか、アメリカの単語でしょうか。それとも半々でしょうか。

# %% tags=["en"]
CORPUS, TOKENS, SPACE = "simplewiki", 4_000_000, " "
WORD = "bank"
CUES = {
    "money": {"money", "account", "loan", "loans", "interest", "currency", "financial"},
    "river": {"river", "lake", "stream"},
}

# %% tags=["ja"]
CORPUS, TOKENS, SPACE = "jawiki", None, ""
WORD = "米"
CUES = {
    "アメリカ": {"大統領", "海軍", "陸軍", "ワシントン", "ニューヨーク", "国務"},
    "コメ": {"麦", "酒", "麹", "栽培", "収穫", "年貢", "農家", "食用", "野菜", "大豆"},
}

# %% tags=["drifts"]
vectors = course_vectors(CORPUS, seed=SEED)
print(*(near for near, _ in vectors.most_similar(WORD, topn=12)))

# %% tags=["claim", "en"]
_near = {near for near, _ in vectors.most_similar(WORD, topn=12)}
assert "banking" in _near and not _near & CUES["river"]

# %% tags=["claim", "ja"]
_near = {near for near, _ in vectors.most_similar(WORD, topn=12)}
assert _near & {"ドル", "空母", "ブッシュ", "マケイン", "ガロン", "inc."}
assert min(vectors.similarity(WORD, word) for word in ("ドル", "年貢")) > 0.3

# %% [markdown] tags=["en"]
# Money has won, and *river* is nowhere in the list. Every use of *bank* pulls on the same row, and the commoner sense pulls more often. More text or more dimensions cannot cure that: `vectors["bank"]` is never told which sentence we are reading.
#
# ## A pretrained encoder
#
# An **encoder** reads a whole passage, and returns a vector for each position in it. BERT (Devlin et al. 2019) is the best known. Training one is beyond our computers, so we borrow DistilBERT (Sanh et al. 2019), a smaller model that was taught to imitate it.

# %% [markdown] tags=["ja"]
# アメリカや通貨に関係する単語が目立ちますが、`vectors.similarity("米", "年貢")` を調べると、「年貢」ともある程度は似ています。コメの用例もアメリカの用例も同じ行を引っ張るので、ベクトルは両者の妥協点に落ち着きます。テキストや次元を増やしても解決しません。`vectors["米"]` には、いまどの文を読んでいるのかを伝える方法がないからです。
#
# ## 事前学習済みのエンコーダ
#
# **エンコーダ**は、文章全体を読んで、位置ごとに 1 本のベクトルを返すモデルです。代表例が BERT（Devlin ら 2019）です。手元のコンピュータで学習するのは無理なので、日本語を含む約 100 言語の Wikipedia で学習済みの、多言語版 BERT を借りてきます。

# %% tags=["en"]
MODEL = "distilbert/distilbert-base-uncased"

# %% tags=["ja"]
MODEL = "google-bert/bert-base-multilingual-cased"

# %%
from w2v_helpers.encoder import load_encoder

tokenizer, encoder = load_encoder(MODEL)

# %% [markdown] tags=["en"]
# `load_encoder` calls `from_pretrained` of Hugging Face's `transformers` library, and what comes back is an ordinary torch module. Look at its very first layer.

# %% [markdown] tags=["ja"]
# `load_encoder` は、Hugging Face の `transformers` ライブラリの `from_pretrained` を呼び出しています。返ってくるのは、ふつうの torch のモジュールです。いちばん最初の層を見てみましょう。

# %%
table = encoder.get_input_embeddings()
print(table)
print(f"{table.weight.numel():,} / {encoder.num_parameters():,}")

# %% tags=["claim"]
import torch

assert isinstance(table, torch.nn.Embedding) and table.embedding_dim == 768
assert encoder.get_output_embeddings().weight is table.weight
assert abs(table.weight.numel() / encoder.num_parameters() - float(say("0.35", "0.5"))) < 0.03
assert abs(4e-6 * encoder.num_parameters() - int(say("270", "710"))) < 10  # megabytes
assert (encoder.config.num_hidden_layers, encoder.config.num_attention_heads) == (
    int(say("6", "12")),
    12,
)

# %% [markdown] tags=["en"]
# It is lesson 04's `nn.Embedding`: a `W_in` with 768 dimensions, which holds about a third of all the weights. The encoder's task is an old friend too. Hide a word behind `[MASK]`, score the whole vocabulary, take the softmax, and pay the cross-entropy: it **fills a blank**, as CBOW does. It even uses the same table again as its `W_out`.

# %% [markdown] tags=["ja"]
# レッスン 04 の `nn.Embedding` です。768 次元の `W_in` で、これだけで全部の重みの約半分を占めます。学習の中心となる課題にも、見覚えがあるはずです。単語を `[MASK]` で隠し、語彙全体のスコアを求め、ソフトマックスを取って、交差エントロピー誤差を小さくする。CBOW と同じ**穴埋め**です。`W_out` には、同じ表をもう一度使っています。

# %% tags=["en"]
BLANKS = [
    "She went to the [MASK] to borrow some money.",
    "They fished from the [MASK] of the river.",
]

# %% tags=["ja"]
BLANKS = ["日[MASK]首脳会談がワシントンで開かれた。", "この地域では[MASK]や麦を栽培している。"]


# %%
def fill(sentence):
    ids = tokenizer(sentence, return_tensors="pt").input_ids  # (1, T)
    scores = encoder(ids).logits[ids == tokenizer.mask_token_id][0]  # (V,)
    probs = softmax(scores.numpy())
    return tokenizer.convert_ids_to_tokens(np.argsort(-probs)[:5].tolist())


for sentence in BLANKS:
    print(sentence, "→", *fill(sentence))

# %% tags=["claim"]
assert fill(BLANKS[0])[0] == WORD and {WORD, "banks"} & set(fill(BLANKS[1]))

# %% [markdown] tags=["en"]
# ## From pieces to words
#
# The table's rows are not quite words. To cope with words that it has never seen, the problem of lesson 12, the tokeniser cuts a rare word into **pieces**. Unlike n-grams they do not overlap, and `##` marks one that continues a word. It also adds `[CLS]` and `[SEP]` at the two ends. We record each piece's **owner**: the number of its word, or −1 for none.

# %% [markdown] tags=["ja"]
# ## ピースから単語へ
#
# 表の行は、単語そのものではありません。レッスン 12 で考えた未知語に対応するため、`tokenizer`（トークナイザ）は単語を**ピース**に分けます。n-gram と違い、ピースどうしは重なりません。`##` は前のピースの続きという印で、このモデルでは漢字は 1 文字ずつになります。また、両端に `[CLS]` と `[SEP]` が付きます。各ピースの**持ち主**、つまり何番目の単語の一部かを記録しておきます。どの単語にも属さなければ −1 です。

# %% tags=["en"]
EXAMPLE = tokenize("a platypus digs in the bank")

# %% tags=["ja"]
EXAMPLE = tokenize("農家 が 米 を トラック で 運ぶ")


# %%
def split(words):
    pieces = tokenizer(words, is_split_into_words=True, return_tensors="pt")
    return pieces.input_ids, np.array([-1 if i is None else i for i in pieces.word_ids()])


ids, owners = split(EXAMPLE)
print(*tokenizer.convert_ids_to_tokens(ids[0]))
print(owners)

# %% [markdown] tags=["en"]
# ### Exercise: `pool_pieces`
#
# The encoder gives a vector, or **state**, to each of the $T$ pieces, and we want one for each word. From the NumPy arrays `states` `(T, D)` and `owners` `(T,)`, return an array `(words, D)` whose row `i` is the mean of the states that word `i` owns. Leave out the pieces whose owner is −1.
#
# With the owners `[-1, 0, 1, 1, -1]` there are two rows: `states[1]`, and the mean of `states[2]` and `states[3]`.

# %% [markdown] tags=["ja"]
# ### 演習：`pool_pieces`
#
# エンコーダは $T$ 個のピースそれぞれにベクトル（**隠れ状態**）を返しますが、欲しいのは単語ごとのベクトルです。NumPy 配列 `states` `(T, D)` と `owners` `(T,)` から、形状 `(単語数, D)` の配列を作ってください。`i` 行目は、持ち主が `i` のピースの隠れ状態の平均です。持ち主が −1 のピースは使いません。
#
# `owners` が `[-1, 0, 1, 1, -1]` なら、結果は 2 行です。`states[1]` と、`states[2]` と `states[3]` の平均になります。


# %% tags=["exercise"]
def pool_pieces(states, owners):
    raise NotImplementedError


# %%
check(pool_pieces)

# %%
# hint("pool_pieces")
# solution("pool_pieces")

# %% [markdown] tags=["en"]
# On top of the table stand six **layers**, each of which rewrites every state. `encode` keeps them all. Layer 0 is what goes in: the table's row, plus a vector that stands for the piece's position, rescaled.

# %% [markdown] tags=["ja"]
# 表の上には 12 の**層**が積まれていて、各層がすべての隠れ状態を書き換えます。`encode` は、そのすべてを返します。第 0 層は入力で、表の行に、ピースの位置を表すベクトルを足して、大きさを整えたものです。

# %%
pool_pieces = use(pool_pieces)


def encode(words):
    ids, owners = split(words)
    layers = encoder.base_model(ids, output_hidden_states=True).hidden_states
    return np.array([pool_pieces(states[0].numpy(), owners) for states in layers])


encode(EXAMPLE).shape  # (layers + 1, words, D)

# %% tags=["claim"]
assert encode(EXAMPLE).shape == (encoder.config.num_hidden_layers + 1, len(EXAMPLE), 768)
assert len(owners) > len(EXAMPLE) + 2

# %% [markdown] tags=["en"]
# ## The senses come apart
#
# Now for real text. We collect the uses of *bank* from the first four million words of our Wikipedia, with ten words on each side. Nobody has labelled their senses, so we make a rough guess from the `CUES` above: a passage with *river* in it is probably about a river. We draw 20 uses of each sense, and 20 that the cues leave undecided.

# %% [markdown] tags=["ja"]
# ## 意味が分かれる
#
# いよいよ本物のテキストです。コーパスから「米」の用例を、前後 10 語ずつと一緒に集めます。意味のラベルは付いていないので、最初に決めた手がかり語 `CUES` で大まかに推定します。近くに「大統領」があれば、たぶんアメリカのことでしょう。それぞれの意味から 20 例ずつと、手がかり語では決まらない用例を 20 例、ランダムに選びます。

# %%
from w2v_helpers import load_corpus
from w2v_helpers.contextual import find_uses


def guess(words):
    found = [sense for sense, cues in CUES.items() if cues & set(words)]
    return found[0] if len(found) == 1 else "?"


every_use = find_uses(WORD, load_corpus(CORPUS, TOKENS), width=10)
uses, draw = [], random.Random(SEED)
for sense in [*CUES, "?"]:
    uses += draw.sample([words for words in every_use if guess(words) == sense], 20)
senses = np.array([guess(words) for words in uses])

# %% tags=["drifts"]
for words in uses[::20]:
    print(f"{guess(words)}:", SPACE.join(words))

# %% [markdown] tags=["en"]
# We encode each passage, and keep only the vector of the word in the middle. The encoder never sees our labels, and was never told that *bank* has senses. **Predict** the map of the 60 vectors as they go in, and as they come out.

# %% [markdown] tags=["ja"]
# 各用例をエンコーダに通し、中央の「米」のベクトルだけを取り出します。エンコーダにラベルは見せませんし、「米」に意味が 2 つあると教えてもいません。60 本のベクトルの地図は、入口と出口でそれぞれどうなるでしょうか。**予想してみましょう**。

# %% tags=["drifts"]
from w2v_helpers.plots.senses import draw_uses

H = np.stack([encode(words)[:, 10] for words in uses], axis=1)  # (layers + 1, 60, D)
H /= np.linalg.norm(H, axis=2, keepdims=True)
draw_uses(WORD, {say("layer 0", "第 0 層"): H[0], say("last layer", "最後の層"): H[-1]}, senses)

# %% [markdown] tags=["en"]
# Going in, the uses differ only by their position among the pieces, and many lie on top of each other. Coming out, the two senses lie apart. A flat map can mislead, so let us measure in all 768 dimensions: the mean cosine between two uses of one sense, and between uses of different senses.

# %% [markdown] tags=["ja"]
# 入口では、何番目のピースかという違いしかなく、多くの点が色に関係なく重なっています。出口では、2 つの意味が分かれました。ただし、平面の地図は当てにならないこともあるので、768 次元のままで測ってみます。同じ意味の用例どうしと、違う意味の用例どうしで、コサインの平均を比べます。

# %% tags=["drifts"]
from w2v_helpers.plots.curves import draw_curves

cosines = H[:, :40] @ H[:, :40].transpose(0, 2, 1)  # (layers + 1, 40, 40): the labelled uses
alike = senses[:40, None] == senses[:40]
same = cosines[:, alike & ~np.eye(40, dtype=bool)].mean(axis=1)
different = cosines[:, ~alike].mean(axis=1)
curves = {say("same sense", "同じ意味"): same, say("different senses", "違う意味"): different}
draw_curves(curves, say("layer", "層"), say("mean cosine", "コサインの平均"), x=range(len(H)))

# %% tags=["claim"]
assert abs(same[0] - different[0]) < 0.02 and (same - different)[4:].min() > 0.05

# %% [markdown] tags=["en"]
# The gap is nil at layer 0, and opens within the first few layers. What of the grey points, which our cues could not decide? Take the direction from one sense's mean to the other's, an axis as in lesson 13, and read the passages at its two ends. Above zero is money, and below it is river.

# %% [markdown] tags=["ja"]
# 第 0 層ではなかった差が、最初の数層で開きます。では、手がかり語では決められなかった灰色の点はどうでしょうか。レッスン 13 と同じように、一方の意味の平均からもう一方の平均へ軸を引き、その両端にある用例を読んでみます。正ならアメリカ寄り、負ならコメ寄りです。

# %% tags=["drifts"]
first, second = H[-1, :20].mean(axis=0), H[-1, 20:40].mean(axis=0)


def lean(vector):  # above 0 for the first sense, below 0 for the second
    return (vector / np.linalg.norm(vector) - (first + second) / 2) @ (first - second)


undecided = sorted(range(40, 60), key=lambda i: lean(H[-1, i]))
for i in undecided[:2] + undecided[-2:]:
    print(f"{lean(H[-1, i]):+.2f}", SPACE.join(uses[i]))

# %% [markdown] tags=["en"]
# Judge them for yourself. The axis has only two ends, so a name such as *West Bank*, or a third sense, is forced to lie somewhere between them.
#
# ### Did we need an encoder for that?
#
# Always try the simple thing. CBOW's `h`, the mean of the context's word2vec vectors, is also a vector for each use. We mark both alike: how often does a use's nearest neighbour, among the other 39, have the same label? Guessing would get half. **Predict** the two marks.

# %% [markdown] tags=["ja"]
# 合っているかどうか、自分で読んで確かめてください。軸には端が 2 つしかないので、「北中米」のような第 3 の意味も、その間のどこかに置かれてしまいます。
#
# ### エンコーダは必要だったのか
#
# 単純な方法とも、必ず比べましょう。コンテキストの word2vec ベクトルを平均した CBOW の `h` も、用例ごとのベクトルです。両方を同じ方法で採点します。ほかの 39 例のうち最も近い用例が、同じラベルである割合です。当てずっぽうなら 5 割です。それぞれ何割になるか、**予想してみましょう**。


# %%
def cbow_h(words):
    h = vectors[[word for word in words if word != WORD and word in vectors]].mean(axis=0)
    return h / np.linalg.norm(h)


def mark(rows):  # (40, D), each of length 1
    nearest = (rows @ rows.T - 2 * np.eye(40)).argmax(axis=1)  # never the use itself
    return np.mean(senses[nearest] == senses[:40])


# %% tags=["drifts"]
marks = mark(H[-1, :40]), mark(np.array([cbow_h(words) for words in uses[:40]]))
print(say("encoder", "エンコーダ"), f"{marks[0]:.0%}   CBOW {marks[1]:.0%}")

# %% tags=["claim"]
assert marks[0] >= 0.85 and marks[1] >= 0.75

# %% [markdown] tags=["en"]
# Both do well. Our test is an easy one, since we labelled the passages by the very words that they contain, and the topic gives the sense away. For a harder one, here are two sentences with **exactly the same words**. CBOW's `h` cannot tell them apart. Can the encoder?

# %% [markdown] tags=["ja"]
# どちらも好成績です。用例に含まれる単語でラベルを付けたのですから、話題さえわかれば解ける、やさしいテストだったのです。そこで、もっと難しい問題を出します。次の 2 文は、**使っている単語がまったく同じ**です。CBOW の `h` には区別できません。エンコーダはどうでしょうか。

# %% tags=["en"]
TWINS = [
    tokenize("the money was in the bank and the boat was on the river"),
    tokenize("the boat was on the bank and the money was in the river"),
]

# %% tags=["ja"]
TWINS = [
    tokenize("米 政府 が 日本 の 生産 を 支援 する"),
    tokenize("日本 政府 が 米 の 生産 を 支援 する"),
]

# %% tags=["drifts"]
leans = [lean(encode(words)[-1, words.index(WORD)]) for words in TWINS]
for words, value in zip(TWINS, leans):
    print(f"{value:+.2f}", SPACE.join(words))

# %% tags=["claim"]
assert sorted(TWINS[0]) == sorted(TWINS[1])
assert np.allclose(cbow_h(TWINS[0]), cbow_h(TWINS[1]), atol=1e-5)
assert leans[0] > leans[1] + 0.07 and min(map(abs, leans)) < 0.07

# %% [markdown] tags=["en"]
# The vector moves the right way, though one sentence is left close to zero, undecided. One pair of our own making is a demonstration and no benchmark, so try to fool it with others.
#
# ## Attention: a mean that chooses
#
# CBOW gives every neighbour the same weight. An encoder lets each piece **choose** its weights. Three `nn.Linear` layers turn each state into a **query** (what I am looking for), a **key** (what I can be found by) and a **value** (what I pass on). The rest you know: dot products for scores, a softmax, and a mean.
#
# $$\text{attention} = \text{softmax}\left(\frac{\text{queries} \; \text{keys}^\top}{\sqrt{D}}\right) \text{values}$$
#
# $D$ is the number of a key's dimensions. More dimensions give larger dot products, and dividing by $\sqrt{D}$ makes up for it.

# %% [markdown] tags=["ja"]
# ベクトルは正しい向きに動きました。ただし、一方は 0 に近く、はっきりとは決められていません。また、自作の 1 組は実演であって、ベンチマークではありません。ほかの文で、エンコーダをだませるか試してみてください。
#
# ## アテンション：重みを選ぶ平均
#
# CBOW は、周囲のどの単語にも同じ重みを付けました。エンコーダでは、各ピースが重みを**自分で選びます**。まず、3 つの `nn.Linear` で、隠れ状態から**クエリ**（何を探しているか）、**キー**（何で見つけてもらうか）、**バリュー**（何を渡すか）を作ります。あとはおなじみの、内積によるスコア、ソフトマックス、平均です。
#
# $$\text{attention} = \text{softmax}\left(\frac{\text{queries} \; \text{keys}^\top}{\sqrt{D}}\right) \text{values}$$
#
# $D$ はキーの次元数です。次元が多いほど内積は大きくなりがちなので、$\sqrt{D}$ で割って調整します。

# %% [markdown] tags=["en"]
# ### Exercise: `attention`
#
# Write that formula for the NumPy arrays `queries` `(N, D)`, `keys` `(T, D)` and `values` `(T, E)`. Each query's $T$ weights add up to 1, and the result is `(N, E)`. You may call `softmax`, which works along the last axis.

# %% [markdown] tags=["ja"]
# ### 演習：`attention`
#
# NumPy 配列 `queries` `(N, D)`、`keys` `(T, D)`、`values` `(T, E)` について、この式を書いてください。クエリごとに $T$ 個の重みの和が 1 になり、結果の形状は `(N, E)` です。最後の軸に沿って計算する `softmax` を使ってかまいません。


# %% tags=["exercise"]
def attention(queries, keys, values):
    raise NotImplementedError


# %%
check(attention)

# %%
# hint("attention")
# solution("attention")

# %%
attention = use(attention)

# %% [markdown] tags=["en"]
# Is that really what happens in there? Each layer runs twelve of these side by side, called **heads**, with 64 dimensions each. We take one head of the first layer, with its trained `nn.Linear` layers, and compute it ourselves. With one-hot vectors as the values, the result is the attention weights themselves.

# %% [markdown] tags=["ja"]
# エンコーダの中でも、本当にこの計算をしているのでしょうか。各層は、64 次元のアテンションを 12 個並べて実行していて、その 1 つ 1 つを**ヘッド**と呼びます。最初の層のヘッドを 1 つ選び、学習済みの `nn.Linear` を借りて、自分で計算してみましょう。バリューを one-hot ベクトルにすれば、結果はアテンションの重みそのものになります。

# %% tags=["en"]
PHRASE, HEAD = tokenize("we sat on the river bank"), 7
block = encoder.base_model.transformer.layer[0].attention
to_query, to_key = block.q_lin, block.k_lin

# %% tags=["ja"]
PHRASE, HEAD = tokenize("麦 と 米 を 作る"), 3
block = encoder.base_model.encoder.layer[0].attention.self
to_query, to_key = block.query, block.key

# %%
ids, _ = split(PHRASE)
inside = encoder.base_model(ids, output_hidden_states=True, output_attentions=True)
states, part = inside.hidden_states[0][0], slice(64 * HEAD, 64 * (HEAD + 1))
queries, keys = to_query(states)[:, part].numpy(), to_key(states)[:, part].numpy()  # each (T, 64)

weights = attention(queries, keys, np.eye(len(keys), dtype=keys.dtype))
np.allclose(weights, inside.attentions[0][0, HEAD].numpy(), atol=1e-4)

# %% tags=["drifts"]
from w2v_helpers.plots.grids import draw_matrix

pieces = tokenizer.convert_ids_to_tokens(ids[0])
draw_matrix(weights, rows=pieces, columns=pieces)

# %% tags=["claim"]
assert np.allclose(weights, inside.attentions[0][0, HEAD].numpy(), atol=1e-4)
assert pieces[weights[pieces.index(WORD)].argmax()] == say("river", "麦")

# %% [markdown] tags=["en"]
# The same numbers as the encoder's own. Each row shows where one piece looks, and *bank* looks hardest at *river*. We picked this head because it is easy to read. Change `HEAD`, from 0 to 11, and you will find many that are not.
#
# A layer adds what its heads have gathered to each state, and passes the result through a small network. Stack such layers and you have a **Transformer** (Vaswani et al. 2017). Let each piece look only backwards and predict the next, make everything far larger, and you have the core of a chat model.

# %% [markdown] tags=["ja"]
# エンコーダ自身の計算と一致しました。各行は、そのピースがどこを見ているかを表します。「米」がいちばん強く見ているのは「麦」です。ただし、これは読み取りやすいヘッドを選んだ結果です。`HEAD` を 0 から 11 まで変えてみると、解釈しにくいものも多いとわかります。
#
# 各層は、ヘッドが集めた情報を隠れ状態に足し、小さなネットワークに通します。この層を積み重ねたものが **Transformer**（Vaswani ら 2017）です。各ピースが自分より前だけを見て次のピースを予測するようにし、全体をはるかに大きくすれば、対話型の言語モデルの中核になります。

# %% [markdown] tags=["en"]
# ## Which should you use?
#
# | | word2vec | a pretrained encoder |
# |---|---|---|
# | gives a vector to | each word | each use |
# | senses and word order | merged, and ignored | taken into account |
# | getting a vector | one look-up | a run through every layer |
# | has learned from | your text, and nothing else | a vast text that you did not choose |
#
# To understand sentences, start from an encoder. To study one body of text, the last row matters: an encoder would have brought today's *energy* into lesson 13's nineteenth century. With either, try a simple baseline and run a control.
#
# ## Check yourself

# %% [markdown] tags=["ja"]
# ## どちらを使うか
#
# | | word2vec | 事前学習済みのエンコーダ |
# |---|---|---|
# | ベクトルの単位 | 単語 | 用例 |
# | 多義性と語順 | 区別しない | 考慮する |
# | ベクトルを得る手間 | 表を 1 回引く | すべての層を計算する |
# | 学習に使ったテキスト | 自分で選んだものだけ | 自分では選べない大量のテキスト |
#
# 文の意味を扱うなら、まずエンコーダを試しましょう。特定の資料そのものを研究するなら、最後の行が重要です。エンコーダは、明治の小説を読むときにも、現代の Wikipedia の連想を持ち込みます。どちらを使う場合も、単純な方法と比べ、対照実験を行ってください。
#
# ## 理解度チェック

# %%
from w2v_helpers.widgets import quiz

quiz("14")

# %%
progress()

# %% [markdown] tags=["en"]
# ## Recap
#
# - Word2vec has one row for each word, and all its senses share it.
# - An encoder starts from such a table and learns by filling blanks, but returns a vector for each use.
# - Attention is a mean whose weights come from dot products and a softmax.
# - A mean of word2vec vectors can tell topics apart. It cannot see word order.
#
# The course began by guessing a hidden word from its neighbours. From that one game you have built word2vec, made it fast, and learned to doubt it properly, and now you have found the same game inside its successors. The next question is your own: **which text would you like to ask?**

# %% [markdown] tags=["ja"]
# ## まとめ
#
# - word2vec のベクトルは単語ごとに 1 本で、すべての意味がそれを共有します。
# - エンコーダも同じような表から出発し、穴埋めで学習しますが、用例ごとのベクトルを返します。
# - アテンションは、内積とソフトマックスで重みを決める平均です。
# - word2vec のベクトルの平均でも話題は区別できますが、語順はわかりません。
#
# この講座は、隠された単語を周囲の単語から当てることから始まりました。その遊び 1 つから word2vec を作り、速くし、正しく疑う方法を身につけ、最後には後継のモデルの中にも同じ遊びを見つけました。次の問いを立てるのは、あなたです。**どのテキストに、何を尋ねてみたいですか**。
