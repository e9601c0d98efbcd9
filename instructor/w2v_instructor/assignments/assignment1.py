# %% [markdown] tags=["en"]
# # Assignment 1: From text to a guess
#
# The lessons' sentence had seven words, and we knew them all. Real text is less kind: most of its words are rare, the next sentence brings new ones, and the first word of a sentence has nothing on its left. In this assignment you build a CBOW forward pass that copes with all three.
#
# You need lessons 00 to 02, and two to three hours. As there, $V$ is the size of the vocabulary, $D$ the number of dimensions, and $N$ the number of examples.

# %% [markdown] tags=["ja"]
# # 課題 1: テキストから予測まで
#
# レッスンの例文は 7 種類の単語でできていて、どれも知っている単語でした。実際のテキストはそうはいきません。単語の多くはめったに現れず、次の文には知らない単語が出てきて、文頭の単語には左隣がありません。この課題では、この 3 つに対処できる CBOW の順伝播を作ります。
#
# レッスン 00〜02 の内容を使います。所要時間は 2〜3 時間です。レッスンと同じく、語彙数を $V$、次元数を $D$、サンプルの数を $N$ と書きます。

# %% tags=["given"]
from collections import Counter

import numpy as np

# %% tags=["hidden"]
# Students' cells have no annotations, and the hand-out gives them `expect`.
# ruff: noqa: ANN001, ANN003, ANN201, F821, I001
# mypy: allow-untyped-defs, disable-error-code="name-defined, has-type"
from random import Random
from typing import Any

from w2v_instructor.assignments import Assignment, Text

assignment = Assignment(
    "assignment1", Text("Assignment 1: From text to a guess", "課題 1: テキストから予測まで")
)

# %% [markdown] tags=["en"]
# ## 1. A vocabulary without the rare words
#
# A word that occurs once teaches us almost nothing about itself, yet costs a row of `W_in`. So real systems keep only the common words, and let one special word, `"<unk>"` (unknown), stand for all the rest.
#
# Write `build_vocabulary(tokens, min_count)`, which takes a list of words and returns a dictionary from words to ids. `"<unk>"` always has id 0. The words that occur **at least** `min_count` times follow from id 1, the most frequent first. Of two words with the same count, the one that appears first in `tokens` comes first.

# %% [markdown] tags=["ja"]
# ## 1. まれな単語を除いた語彙
#
# 1 回しか現れない単語については、ほとんど何も学べません。それでも `W_in` の 1 行を占めます。そこで実用のシステムでは、よく現れる単語だけを残し、残りはまとめて `"<unk>"`（未知語）という特別な単語で表します。
#
# 単語のリストを受け取り、単語から ID への辞書を返す `build_vocabulary(tokens, min_count)` を書いてください。`"<unk>"` の ID はつねに 0 です。`min_count` 回**以上**現れる単語に、回数の多い順で 1 から ID を付けます。回数が同じなら、`tokens` に先に現れた単語を先にします。


# %% tags=["hidden"]
def build_vocabulary(tokens: list[str], min_count: int) -> dict[str, int]:
    kept = [word for word, count in Counter(tokens).most_common() if count >= min_count]
    return {word: i for i, word in enumerate(["<unk>", *kept])}


task = assignment.code(build_vocabulary, points=12)
task.case("every word is kept", "すべての単語が残る", list("aaaabbb"), 2)
task.case("the commonest word comes late", "最頻の単語が後から現れる", list("xyyyzzzz"), 2)
task.case("a count equal to min_count", "回数がちょうど min_count", list("pppqqr"), 2)
task.case("equal counts", "回数が同じ単語がある", list("tsrtsrk") * 2, 3)
task.case("no word is common enough", "残る単語がない", list("abc"), 5)
task.case("rare words among common ones", "まれな単語が間にある", list("aaaaabccccdeee"), 2)


@task.mistake(
    "strict-threshold",
    "A word that occurs exactly min_count times is dropped. Compare with >=.",
    "ちょうど min_count 回現れる単語が除かれています。>= で比べてください。",
)
def strict(tokens: list[str], min_count: int) -> Any:
    return build_vocabulary(tokens, min_count + 1)


@task.mistake(
    "first-use-order",
    "The ids follow the order of first use, as in the lesson. Here the most frequent word is first.",
    "レッスンと同じ出現順で ID を付けています。ここでは回数の多い順です。",
)
def first_use(tokens: list[str], min_count: int) -> Any:
    kept = [word for word, count in Counter(tokens).items() if count >= min_count]
    return {word: i for i, word in enumerate(["<unk>", *kept])}


@task.mistake(
    "alphabetical-ties",
    "Words with equal counts are in alphabetical order. They should keep their order in the text.",
    "回数が同じ単語が辞書順に並んでいます。テキストに現れた順にしてください。",
)
def alphabetical(tokens: list[str], min_count: int) -> Any:
    return build_vocabulary(sorted(tokens), min_count)


@task.mistake(
    "no-unknown",
    'The dictionary lacks "<unk>", which should have id 0.',
    '辞書に "<unk>"（ID 0）がありません。',
)
def no_unknown(tokens: list[str], min_count: int) -> Any:
    return {word: i - 1 for word, i in build_vocabulary(tokens, min_count).items() if i}


# %%
tokens = ["a", "cat", "saw", "the", "dog", "and", "the", "dog", "saw", "the", "bird"]
expect(lambda: build_vocabulary(tokens, 2), {"<unk>": 0, "the": 1, "saw": 2, "dog": 3})

# %% [markdown] tags=["en"]
# ## 2. Words that we have never seen
#
# Write `encode(tokens, word_to_id)`, which returns one id for each token, as an array. A word that is not in the dictionary becomes `"<unk>"`.

# %% [markdown] tags=["ja"]
# ## 2. 知らない単語を ID にする
#
# 各単語を ID に直して配列で返す `encode(tokens, word_to_id)` を書いてください。辞書にない単語は `"<unk>"` として扱います。


# %% tags=["hidden"]
def encode(tokens: list[str], word_to_id: dict[str, int]) -> np.ndarray:
    return np.array([word_to_id.get(word, 0) for word in tokens])


animals = {"<unk>": 0, "cat": 1, "dog": 2, "fish": 3, "bird": 4, "cow": 5}
task = assignment.code(encode, points=6)
task.case("known words", "辞書にある単語だけ", ["dog", "cat", "dog"], animals)
task.case("an unknown word between two", "間に未知語がある", ["cow", "yak", "cat"], animals)
task.case("only unknown words", "未知語だけ", ["yak", "emu"], animals)


@task.mistake(
    "unknown-dropped",
    "Unknown words are left out, which makes neighbours of words that were apart. Give them id 0.",
    "未知語を取り除いているため、離れていた単語が隣り合ってしまいます。ID 0 にしてください。",
)
def dropped(tokens: list[str], word_to_id: dict[str, int]) -> Any:
    return [word_to_id[word] for word in tokens if word in word_to_id]


# %%
expect(lambda: encode(["the", "fox", "saw"], {"<unk>": 0, "the": 1, "saw": 2}), [1, 0, 2])

# %% [markdown] tags=["en"]
# ## 3. A context for every word
#
# The lesson used only full windows. With a window of 5, that throws away every sentence of ten words or fewer. Instead, let us **pad**: write -1 wherever the window hangs over an end of the sentence.
#
# Write `padded_contexts(ids, window_size)`. For `ids` of shape `(N,)` it returns shape `(N, 2 * window_size)`. Row `i` holds the `window_size` ids before position `i` and then those after it, all in the order of the text.

# %% [markdown] tags=["ja"]
# ## 3. すべての単語にコンテキストを
#
# レッスンでは、ウィンドウが文に収まる位置だけを使いました。この方法でウィンドウを 5 にすると、10 語以下の文は丸ごと捨てられます。そこで、文の端からはみ出した場所を -1 で埋めることにします。これを**パディング**といいます。
#
# 形状 `(N,)` の `ids` から、形状 `(N, 2 * window_size)` の配列を返す `padded_contexts(ids, window_size)` を書いてください。`i` 行目には、位置 `i` の前の `window_size` 個と後ろの `window_size` 個の ID を、テキストと同じ順に並べます。


# %% tags=["hidden"]
def padded_contexts(ids: np.ndarray, window_size: int) -> np.ndarray:
    padded = np.pad(ids, window_size, constant_values=-1)
    windows = [padded[i : i + 2 * window_size + 1] for i in range(len(ids))]
    return np.delete(windows, window_size, axis=1)


task = assignment.code(padded_contexts, points=12)
task.case("a window of 1", "ウィンドウが 1", np.array([4, 2, 7, 1]), 1)
task.case("a window of 2", "ウィンドウが 2", np.array([3, 0, 5, 3, 6]), 2)
task.case("a window longer than the text", "ウィンドウが文より長い", np.array([8, 9]), 3)
task.case("a single word", "1 語だけの文", np.array([5]), 1)


@task.mistake(
    "wraps-around",
    "Before the first word you read the last: a negative index counts from the end. Put -1 there.",
    "文頭より前の位置に、文末の単語が入っています。負の添字は末尾から数えるためです。",
)
def wraps(ids: np.ndarray, w: int) -> Any:
    places = [[j for j in range(i - w, i + w + 1) if j != i] for i in range(len(ids))]
    return [[ids[j] if j < len(ids) else -1 for j in row] for row in places]


@task.mistake(
    "pads-with-zero",
    'The padding is 0, which is the id of "<unk>". "No word" and "a rare word" must differ.',
    'パディングが 0 になっています。0 は "<unk>" の ID なので、「単語がない」ことを表せません。',
)
def zero_padding(ids: np.ndarray, w: int) -> Any:
    return np.maximum(padded_contexts(ids, w), 0)


@task.mistake(
    "left-reversed",
    "The left half runs outwards from the target. Keep the order of the text.",
    "左半分が、ターゲットに近い順に並んでいます。テキストと同じ順にしてください。",
)
def left_reversed(ids: np.ndarray, w: int) -> Any:
    contexts = padded_contexts(ids, w)
    return np.hstack([contexts[:, :w][:, ::-1], contexts[:, w:]])


@task.mistake(
    "target-included",
    "Each row has the target itself in it, so the model would be shown its answer.",
    "各行にターゲット自身が入っています。これではモデルに正解を見せてしまいます。",
)
def with_target(ids: np.ndarray, w: int) -> Any:
    return np.insert(padded_contexts(ids, w), w, ids, axis=1)


# %%
expect(lambda: padded_contexts(np.array([1, 2, 3]), 1), [[-1, 2], [1, 3], [2, -1]])

# %% [markdown] tags=["en"]
# ## 4. The bag in "continuous bag of words"
#
# The lesson multiplied each one-hot vector by `W_in`, and then took the mean. Taking the mean *first* gives the same `h` from a single product. The mean of a context's one-hot vectors is its **bag**: what share of the context each word makes up.
#
# Write `context_bags(contexts, vocab_size)`, from padded ids of shape `(N, C)` to bags of shape `(N, V)`. Padding is not a word: leave it out of the mean. A word that occurs twice counts twice, and a row of nothing but padding gives all zeros.

# %% [markdown] tags=["ja"]
# ## 4. CBOW の「バッグ」
#
# レッスンでは、one-hot ベクトルの一つひとつに `W_in` を掛けてから平均しました。先に平均をとれば、1 回の積で同じ `h` が得られます。コンテキストの one-hot ベクトルの平均を**バッグ**と呼びましょう。各単語がコンテキストに占める割合を並べたもので、CBOW（continuous bag of words）の名前の由来です。
#
# パディングを含む形状 `(N, C)` の ID から、形状 `(N, V)` のバッグを返す `context_bags(contexts, vocab_size)` を書いてください。パディングは単語ではないので、平均に含めません。同じ単語が 2 回あれば 2 回と数え、パディングしかない行はすべて 0 にします。


# %% tags=["hidden"]
def context_bags(contexts: np.ndarray, vocab_size: int) -> np.ndarray:
    counts = (np.asarray(contexts)[..., None] == np.arange(vocab_size)).sum(axis=1)
    return counts / np.maximum(counts.sum(axis=1, keepdims=True), 1)


task = assignment.code(context_bags, points=15)
task.case("different words", "単語がすべて異なる", np.array([[0, 2], [3, 1], [1, 2]]), 5)
task.case("one word of context", "コンテキストが 1 語", np.array([[3], [0]]), 4)
task.case("a repeated word", "同じ単語が重なる", np.array([[2, 1, 2, 2]]), 3)
task.case("padding", "パディングがある", np.array([[-1, -1, 0, 2], [-1, 1, 2, 0]]), 4)
task.case("nothing but padding", "パディングだけの行", np.array([[-1, -1], [0, 1]]), 3)


@task.mistake(
    "sum-not-mean",
    "The one-hot vectors are added up but not divided, so a longer context gives a larger h.",
    "one-hot ベクトルを足しただけで、割っていません。コンテキストが長いほど h が大きくなります。",
)
def summed(contexts: np.ndarray, V: int) -> Any:
    return (contexts[..., None] == np.arange(V)).sum(axis=1)


@task.mistake(
    "repeat-lost",
    "A repeated word counts once. bag[ids] += 1 adds only once for an id that occurs twice.",
    "重なった単語を 1 回しか数えていません。bag[ids] += 1 は、同じ ID には 1 回しか足しません。",
)
def once(contexts: np.ndarray, V: int) -> Any:
    return np.minimum(summed(contexts, V), 1) / np.maximum((contexts >= 0).sum(1, keepdims=True), 1)


@task.mistake(
    "padding-divides",
    "You divide by the width of the window, padding and all. Divide by the number of words.",
    "パディングを含めたウィンドウの幅で割っています。実際の単語の数で割ってください。",
)
def by_width(contexts: np.ndarray, V: int) -> Any:
    return summed(contexts, V) / contexts.shape[1]


@task.mistake(
    "padding-is-last-word",
    "The padding is counted as the vocabulary's last word, since the index -1 means the last.",
    "パディングを語彙の最後の単語として数えています。添字の -1 は末尾を指すためです。",
)
def last_word(contexts: np.ndarray, V: int) -> Any:
    return np.eye(V)[contexts].mean(axis=1)


# %%
expect(lambda: context_bags(np.array([[0, 2], [-1, 1]]), 3), [[0.5, 0, 0.5], [0, 1, 0]])

# %% [markdown] tags=["en"]
# ## 5. Fill in the blank
#
# Now put the pieces together. Write `best_guesses(words, word_to_id, W_in, W_out, k)`. It takes the list of words around one blank, `W_in` of shape `(V, D)` and `W_out` of shape `(D, V)`, and returns the list of the `k` **words** that score highest, the best first.
#
# An unknown word in the context uses the vector of `"<unk>"`. But `"<unk>"` is no use as a guess, so never return it.

# %% [markdown] tags=["ja"]
# ## 5. 空欄を埋める
#
# ここまでの部品を組み合わせて、`best_guesses(words, word_to_id, W_in, W_out, k)` を書いてください。空欄のまわりの単語のリスト、形状 `(V, D)` の `W_in`、形状 `(D, V)` の `W_out` を受け取り、スコアの高い順に `k` 個の**単語**をリストで返します。
#
# コンテキストの未知語には `"<unk>"` のベクトルを使います。ただし、`"<unk>"` は答えとしては役に立たないので、候補には含めないでください。


# %% tags=["hidden"]
def best_guesses(
    words: list[str], word_to_id: dict[str, int], W_in: np.ndarray, W_out: np.ndarray, k: int
) -> list[str]:
    scores = W_in[encode(words, word_to_id)].mean(axis=0) @ W_out
    candidates = [word for word in word_to_id if word != "<unk>"]
    return sorted(candidates, key=lambda word: -scores[word_to_id[word]])[:k]


W_in = np.array([[0.0, -3], [2, 0], [0, 1], [-2, 1], [1, 2], [-1, -1]])
W_out = np.array([[-3.0, 1, 2, -1, 0.3, -2], [0.7, 1, -0.6, 2, -2, 0.1]])
task = assignment.code(best_guesses, points=15)
task.case("the one best word", "1 位だけ", ["cat", "dog"], animals, W_in, W_out, 1)
task.case("the best three", "上位 3 語", ["cat", "bird"], animals, W_in, W_out, 3)
task.case("a repeated word", "同じ単語が重なる", ["dog"] * 3 + ["cat"], animals, W_in, W_out, 2)
task.case("an unknown word", "未知語がある", ["yak", "cat"], animals, W_in, W_out, 2)
task.case("<unk> scores highest", "<unk> が最高点", ["fish", "cow"], animals, W_in, W_out, 2)


@task.mistake(
    "lowest-first",
    "These are the lowest scores: argsort puts the smallest first.",
    "スコアの低い順になっています。argsort は小さい順に並べます。",
)
def lowest(words: list[str], word_to_id: dict[str, int], W_in: Any, W_out: Any, k: int) -> Any:
    return best_guesses(words, word_to_id, W_in, -W_out, k)


@task.mistake(
    "unknown-guessed",
    '"<unk>" is among the guesses. Take it out before you pick the best k.',
    '候補に "<unk>" が入っています。上位 k 個を選ぶ前に除いてください。',
)
def with_unknown(
    words: list[str], word_to_id: dict[str, int], W_in: Any, W_out: Any, k: int
) -> Any:
    scores = W_in[encode(words, word_to_id)].mean(axis=0) @ W_out
    return sorted(word_to_id, key=lambda word: -scores[word_to_id[word]])[:k]


@task.mistake(
    "ids-not-words",
    "It returns ids. Turn them back into words.",
    "ID を返しています。単語に直してください。",
)
def as_ids(words: list[str], word_to_id: dict[str, int], W_in: Any, W_out: Any, k: int) -> Any:
    return encode(best_guesses(words, word_to_id, W_in, W_out, k), word_to_id)


# %%
drinks = {"<unk>": 0, "hot": 1, "tea": 2, "ice": 3}
W_in = np.array([[0.0, 0.0], [1.0, 0.0], [0.5, 0.5], [0.0, 1.0]])
W_out = np.array([[0.0, 1.0, 3.0, -1.0], [0.0, -1.0, 2.0, 1.0]])
expect(lambda: best_guesses(["hot"], drinks, W_in, W_out, 2), ["tea", "hot"])

# %% [markdown] tags=["en"]
# ## 6. By hand
#
# Put the keyboard aside for this part, and give your answers as plain numbers, such as `[0.25, -1.5]`.
#
# The vocabulary is `<unk>`, *we*, *drink*, *hot* and *tea*, with the ids 0 to 4, and the weights are
#
# $$W_\text{in} = <<W_in>> \qquad W_\text{out} = <<W_out>>$$
#
# The four words around a blank are **<<context>>**. What is `hand_h`, the hidden layer? And what is `hand_scores`, the five scores?

# %% [markdown] tags=["ja"]
# ## 6. 手計算
#
# ここは紙と鉛筆で解いてください。答えは `[0.25, -1.5]` のように、数値で書きます。
#
# 語彙は `<unk>`、we、drink、hot、tea の 5 つで、ID は順に 0〜4 です。重みは次のとおりです。
#
# $$W_\text{in} = <<W_in>> \qquad W_\text{out} = <<W_out>>$$
#
# 空欄のまわりの 4 語は **<<context>>** です。中間層の値を `hand_h` に、5 つの単語のスコアを `hand_scores` に答えてください。


# %% tags=["hidden"]
@assignment.numbers
def numbers(random: Random) -> dict[str, Any]:
    vocabulary = {"<unk>": 0, "we": 1, "drink": 2, "hot": 3, "tea": 4}
    twice, other = random.sample(["we", "drink", "hot", "tea"], 2)
    words = random.sample([twice, twice, other, random.choice(["cocoa", "slowly", "they"])], 4)
    digits = [-4, -3, -2, -1, 1, 2, 3, 4, 5]
    return {
        "context": ", ".join(words),
        "ids": encode(words, vocabulary),
        "W_in": np.array([random.sample(digits, 5) for _ in range(3)]).T,
        "W_out": np.array([random.choices([-2, -1, 0, 1, 2, 3], k=5) for _ in range(3)]),
        "V": random.randrange(20_000, 90_000, 100),
        "D": random.randrange(50, 310, 10),
        "window": random.randint(2, 8),
    }


def hand_h(W_in: np.ndarray, ids: np.ndarray) -> Any:
    return W_in[ids].mean(axis=0)


step = assignment.by_hand(hand_h, points=8)
step.mistake(
    "sum-not-mean",
    "This is the sum of the four rows. h is their mean.",
    "4 つの行の和になっています。h は平均です。",
)(lambda W_in, ids: W_in[ids].sum(axis=0))
step.mistake(
    "unknown-dropped",
    "The unknown word was left out. It takes the row of <unk>.",
    "未知語を除いています。未知語には <unk> の行を使います。",
)(lambda W_in, ids: W_in[ids[ids > 0]].mean(axis=0))
step.mistake(
    "repeat-lost",
    "The repeated word was counted once.",
    "2 回ある単語を、1 回しか数えていません。",
)(lambda W_in, ids: W_in[np.unique(ids)].mean(axis=0))


def hand_scores(hand_h: np.ndarray, W_out: np.ndarray) -> Any:
    return hand_h @ W_out


assignment.by_hand(hand_scores, points=8)

# %% [markdown] tags=["en"]
# A larger CBOW model has <<V>> words, `<unk>` among them, <<D>> dimensions, and a window of <<window>> words on each side. How many weights does it have in all?

# %% [markdown] tags=["ja"]
# もっと大きな CBOW モデルを考えます。語彙は `<unk>` を含めて <<V>> 語、次元数は <<D>>、ウィンドウは片側 <<window>> 語です。重みは全部で何個ありますか。


# %% tags=["hidden"]
def hand_weights(V: int, D: int) -> int:
    return 2 * V * D


step = assignment.by_hand(hand_weights, points=4)
step.mistake(
    "one-table",
    "This counts one table. There are two, W_in and W_out.",
    "行列を 1 つしか数えていません。W_in と W_out の 2 つがあります。",
)(lambda V, D: V * D)
step.mistake(
    "table-for-each-position",
    "Every place in the window shares the one W_in, so the window's size does not matter.",
    "ウィンドウ内のどの位置も同じ W_in を使うので、ウィンドウの大きさは関係ありません。",
)(lambda V, D, window: (2 * window + 1) * V * D)

# %% [markdown] tags=["en"]
# ## 7. In your own words
#
# Answer each question in three to five sentences, between the quotation marks.
#
# *The dog ___ the man* and *the man ___ the dog* mean different things. With a window of 2, can any choice of `W_in` and `W_out` give their blanks different scores? Say why, and suggest a change to the model that would tell them apart, and what it would cost.

# %% [markdown] tags=["ja"]
# ## 7. 自分の言葉で
#
# それぞれの問いに 3〜5 文で答えてください。答えは引用符の間に書きます。
#
# 「the dog ___ the man」と「the man ___ the dog」では、意味が違います。ウィンドウが 2 のとき、`W_in` と `W_out` をうまく選べば、2 つの空欄に違うスコアを付けられるでしょうか。理由とともに答えてください。さらに、両者を区別できるようにモデルを変える方法を 1 つ挙げ、その代償を述べてください。

# %% tags=["hidden"]
assignment.written(
    "word_order",
    points=10,
    rubric=Text(
        "The answer, with a reason that names the step responsible: 5. A change that would work: 3. Its cost: 2.",
        "結論と、原因となる計算を示した理由に 5 点、有効な変更に 3 点、その代償に 2 点。",
    ),
    model_answer=Text(
        "No. Both contexts hold the same words, and a mean ignores order, so the bags, h and the scores are equal whatever the weights. Joining the four vectors end to end, or a table for each position, would tell them apart. That multiplies the weights, and needs more text.",
        "付けられません。どちらのコンテキストも同じ単語からなり、平均は順序によらないので、重みが何であれバッグも h もスコアも等しくなります。4 つのベクトルを連結するか、位置ごとに別の重みを持てば区別できますが、重みが増え、より多くのテキストが必要になります。",
    ),
)

# %% [markdown] tags=["en"]
# A historian wants to learn how one rare word is used in an archive, and asks you whether `min_count` should be 1 or 20. What would each choice do to the size of the model, and to what can be learned about that word? What would you ask or advise?

# %% [markdown] tags=["ja"]
# ある歴史研究者が、史料の中でまれにしか現れない単語の使われ方を調べようとしていて、`min_count` を 1 と 20 のどちらにすべきかと相談に来ました。それぞれの場合、モデルの大きさと、その単語について分かることはどうなりますか。あなたなら何を尋ね、どう助言しますか。

# %% tags=["hidden"]
assignment.written(
    "rare_words",
    points=10,
    rubric=Text(
        "The effect on the model's size: 3. What each choice lets us learn about the word: 4. Advice that follows from these: 3.",
        "モデルの大きさへの影響に 3 点、それぞれの場合にその単語について分かることに 4 点、それらを踏まえた助言に 3 点。",
    ),
    model_answer=Text(
        "At 1, V and so both tables are far larger, since most words are rare; the word has its own vector, but one learned from a few contexts is unreliable. At 20 the model is small, but a rarer word shares <unk> with all the others, and nothing is learned about it. Ask how often it occurs; if only a few times, read those passages, or find more text.",
        "1 にすると、単語の多くはまれなので V が増え、2 つの行列も大きくなります。その単語は自分のベクトルを持ちますが、わずかな用例から学んだものは信頼できません。20 にするとモデルは小さくなりますが、20 回未満の単語は <unk> にまとめられ、何も分かりません。まず出現回数を尋ね、数回しかないなら用例を直接読むか、テキストを増やすよう勧めます。",
    ),
)
