# %% [markdown] tags=["en"]
# # 09 Your own text
#
# Can you do all this on your own interviews, novels or survey answers? Getting vectors takes one line. Knowing which of their neighbours to believe, with no benchmark to ask, takes the rest of this lesson.
#
# In this lesson you will:
#
# - go from a file or a folder to saved vectors;
# - find out whether your text is large enough;
# - separate the neighbours that would come back from those that are luck.
#
# Allow about 50 minutes, with the exercises. Read it through on our sample first, and then run it again on your own text.

# %% [markdown] tags=["ja"]
# # 09 自分のテキストで学習する
#
# 手元のインタビュー記録や小説、アンケートの自由回答でも、同じことができるのでしょうか。ベクトルを作るだけなら 1 行で済みます。難しいのは、ベンチマークなしで、どの結果を信じてよいかを見分けることです。
#
# このレッスンの目標は次の 3 つです。
#
# - ファイルやフォルダからベクトルを学習し、保存する
# - テキストの量が足りているかを判断する
# - やり直しても現れる近傍語と、偶然の近傍語を見分ける
#
# 所要時間は、演習を含めて 50 分ほどです。まずサンプルで最後まで読み、それから自分のテキストで実行し直してください。

# %%
from itertools import islice

import numpy as np

from w2v_helpers import check, hint, progress, solution, use
from w2v_helpers.language import say

SEED = 0

# %% [markdown] tags=["en"]
# ## Name your text
#
# The next cell is the one to change. Your files are only read, never altered.
#
# | set | to |
# |---|---|
# | `SOURCE` | A path in quotes: a `.txt`, `.csv`, `.xlsx` or `.jsonl` file, or a folder or `.zip` of them. On Windows, write `r"C:\texts"`. |
# | `ENCODING` | `None` for UTF-8; `"cp1252"` for older Western files; `"cp932"` for Shift_JIS. |
# | `COLUMN` | For a table, the heading of the column that holds the text. |
#
# Left as it is, it takes a sample: a folder of the US State of the Union addresses, 1961 to 2021.

# %% [markdown] tags=["ja"]
# ## テキストを指定する
#
# 書き換えるのは、次のセルです。指定したファイルは読み込むだけで、変更しません。
#
# | 変数 | 指定するもの |
# |---|---|
# | `SOURCE` | `.txt`、`.csv`、`.xlsx`、`.jsonl` のファイルか、それらを入れたフォルダや `.zip` のパス。Windows では `r"C:\texts"` のように書きます。 |
# | `ENCODING` | UTF-8 なら `None`。青空文庫や Excel の CSV など、Shift_JIS なら `"cp932"`。 |
# | `COLUMN` | 表の場合に、テキストが入っている列の見出し。 |
#
# 何も変えなければ、サンプルとして青空文庫の『吾輩は猫である』（夏目漱石）を使います。

# %%
SOURCE = None
ENCODING = None
COLUMN = None

# %% [markdown] tags=["en"]
# Colab cannot see your computer's files. There, remove both `#` marks below, run the cell, and choose one file or several. That sends them to Google's servers, so if the text is confidential, run the course on your own machine instead.

# %% [markdown] tags=["ja"]
# Colab からは、手元のコンピュータのファイルが見えません。Colab では、次のセルの `#` を 2 つとも外して実行し、ファイルを選んでください（複数でもかまいません）。ファイルは Google のサーバーに送られます。外部に出せないテキストは、自分のコンピュータで扱いましょう。

# %%
# from w2v_helpers.own_files import upload
# SOURCE = upload()

# %% tags=["en"]
SAMPLE, WIKI, TEST = "sotu", "simplewiki", "google"

# %% tags=["ja"]
SAMPLE, WIKI, TEST = "aozora", "jawiki", "japanese"

# %%
from w2v_helpers.own_files import sample_text, save_as_new
from w2v_helpers.own_text import OwnText, settings_for

path, encoding = sample_text(SAMPLE) if SOURCE is None else (SOURCE, ENCODING)
text = OwnText(path, encoding=encoding, column=COLUMN)
for line in islice(text, 3):
    print(*line[:30], sep=" | ")

# %% tags=["claim", "en"]
assert len(list(path.iterdir())) > 55 and "the" in text.counts and "The" not in text.counts

# %% tags=["claim", "ja"]
assert "吾輩《わがはい》" in path.read_text(encoding="cp932")
assert list(text)[1][:5] == ["吾輩", "は", "猫", "で", "ある"] and "底本" not in text.counts

# %% [markdown] tags=["en"]
# ## Look before you train
#
# Those are the first lines as the model will see them: lower case, split into words, and without punctuation. No window crosses the end of a line. Always read this output. If it shows headers, page numbers or garbled letters, the vectors will learn those too.
#
# Japanese has no spaces, so the reader hands it to Sudachi, a dictionary-based tokeniser. (It also strips the reading aids and notes from Aozora Bunko's books.) The tokeniser decides what can have a vector at all. Here "Tokyo Metropolis" becomes two words, and so does "wrote".

# %% [markdown] tags=["ja"]
# ## 学習の前に、中身を見る
#
# これが、モデルに渡されるテキストの冒頭です。元のファイルには `吾輩《わがはい》` のようなルビや注記、底本の情報が入っていますが、句読点とともに取り除かれています。ウィンドウが行をまたぐことはありません。この出力は必ず確認しましょう。ページ番号や文字化けが混じっていれば、モデルはそれも学習します。
#
# 分かち書きには Sudachi を使っています。何にベクトルが付くかは、この段階で決まります。たとえば「東京都」や「書いた」は 2 語に分かれるので、そのままの形では検索できません。

# %%
from w2v_helpers import tokenize_japanese

tokenize_japanese("東京都で手紙を書いた")

# %% tags=["claim"]
assert tokenize_japanese("東京都で手紙を書いた") == ["東京", "都", "で", "手紙", "を", "書い", "た"]

# %% [markdown] tags=["en"]
# If you would rather split the text yourself, put spaces between the words, and add `tokenize="spaces"` to the call of `OwnText`.
#
# Now the report. Look at the repeated lines: boilerplate and copied posts make a text look larger than it is, so remove them if there are many.

# %% [markdown] tags=["ja"]
# 専門用語を 1 語にまとめたい場合などは、自分で空白区切りにしたファイルを用意し、`OwnText` に `tokenize="spaces"` を渡してください。
#
# 次は、テキストの診断結果です。**異なり語数**は、単語の種類の数です。「重複した行」にも注意しましょう。定型文やコピーされた投稿は、テキストを実際より大きく見せます。多ければ、取り除いてから学習します。

# %%
text

# %% [markdown] tags=["en"]
# ### Exercise: `surviving_shares`
#
# `train` keeps a word only if it occurs at least `min_count` times. `counts` is an array `(V,)` with each word's count. Return `(word_share, token_share)`: the share of the different words that is kept, and the share of all tokens.
#
# With a `min_count` of 5, the counts `[12, 5, 2, 1]` keep 2 words of 4 and 17 tokens of 20, which gives `(0.5, 0.85)`.

# %% [markdown] tags=["ja"]
# ### 演習：`surviving_shares`
#
# `train` は、`min_count` 回以上現れる単語だけを残します。`counts` は、各単語の出現回数を並べた形状 `(V,)` の配列です。異なり語のうち残るものの割合と、全トークンのうち残るものの割合を、`(word_share, token_share)` として返してください。
#
# たとえば `[12, 5, 2, 1]` で `min_count` が 5 なら、4 語のうち 2 語、20 トークンのうち 17 トークンが残るので、`(0.5, 0.85)` です。


# %% tags=["exercise"]
def surviving_shares(counts, min_count):
    raise NotImplementedError


# %%
check(surviving_shares)

# %%
# hint("surviving_shares")
# solution("surviving_shares")

# %%
surviving_shares = use(surviving_shares)

# %%
from w2v_helpers.plots.curves import draw_bars, draw_curves

counts, THRESHOLDS = np.array(list(text.counts.values())), [1, 2, 5, 10, 20, 50, 100]
shares = 100 * np.array([surviving_shares(counts, least) for least in THRESHOLDS])  # (7, 2)
kept = {say("different words", "異なり語"): shares[:, 0], say("tokens", "トークン"): shares[:, 1]}
draw_curves(kept, "min_count", say("kept (%)", "残る割合（%）"), x=THRESHOLDS, log="x")

# %% tags=["claim"]
assert np.allclose(surviving_shares(np.array([12, 5, 2, 1]), 5), (0.5, 0.85))
assert shares[2, 0] < 40 and shares[2, 1] > 90 and (counts >= 20).sum() < 2000
assert 100_000 < text.tokens < 500_000

# %% [markdown] tags=["en"]
# In the sample, a `min_count` of 5 keeps over nine tenths of the tokens but well under half of the words. And lesson 08's twins needed about 20 occurrences, which fewer than 2,000 words have. Before going on, look up the words that your research is about, as in `text.counts["tax"]`.
#
# ## Train, save, explore
#
# `settings_for` suggests where to start. A small text gets fewer dimensions, since it has less to say, and more epochs, since each is short. (`sample` is the subsampling threshold, and `alpha` the learning rate.)

# %% [markdown] tags=["ja"]
# サンプルでは、`min_count` が 5 のとき、トークンは 9 割以上残りますが、単語の種類は半分も残りません。しかも、レッスン 08 の双子の実験では 20 回ほどの出現が必要でした。それを満たす単語は 2,000 語もありません。先へ進む前に、調べたい単語が何回現れるかを `text.counts["猫"]` のようにして確かめておきましょう。
#
# ## 学習し、保存し、眺める
#
# `settings_for` は、設定の出発点を提案する関数です。小さなテキストでは、学べることが少ないので次元数を減らし、1 エポックが短いのでエポック数を増やします。（`sample` はサブサンプリングのしきい値、`alpha` は学習率です。）

# %%
from w2v_helpers import train

settings = settings_for(text.tokens)
vectors = train(text, seed=SEED, **settings)
settings

# %% [markdown] tags=["en"]
# Save them now. `save_as_new` never replaces a file: if the name is taken, it adds a number. A `.npz` file keeps the counts and settings too; for gensim, end the name in `.bin`.

# %% [markdown] tags=["ja"]
# ここで保存しておきましょう。`save_as_new` は既存のファイルを上書きせず、同じ名前があれば番号を付けます。`.npz` には出現回数や設定も保存されます。gensim で読みたいときは、名前の末尾を `.bin` にしてください。

# %%
from w2v_helpers import WordVectors

saved = save_as_new(vectors, "my_vectors.npz")
print(saved, WordVectors.load(saved))

# %% tags=["claim"]
assert np.array_equal(WordVectors.load(saved).vectors, vectors.vectors)
assert len(vectors) == (counts >= 5).sum()

# %% [markdown] tags=["en"]
# Colab discards its files when the session ends. To keep this one, remove the `#` marks below.

# %% [markdown] tags=["ja"]
# Colab のファイルは、セッションが終わると消えてしまいます。手元に残すには、次のセルの `#` を外して実行してください。

# %%
# from google.colab import files
# files.download(str(saved))

# %% [markdown] tags=["en"]
# Now look around. Search for the words that you know best, where you can judge the neighbours.

# %% [markdown] tags=["ja"]
# では、眺めてみましょう。よく知っている単語を検索すると、近くの単語が妥当かどうかを判断できます。

# %% tags=["drifts"]
from w2v_helpers.widgets import explorer, quiz

explorer(vectors)

# %% [markdown] tags=["en"]
# ## Would those neighbours come back?
#
# The explorer gives every word ten **neighbours**, which here means the words with the nearest vectors. And people can find a story in any list. Before you quote one, train again with other seeds. We cannot compare the vectors themselves, as each run has axes of its own, but we can compare the lists.
#
# ### Exercise: `stable_neighbours`
#
# `lists` holds one list of words from each run. Return a list of the words that are in *every* one, in the order of the first. For `[["dog", "pet", "fur"], ["pet", "cow", "dog"]]`, that is `["dog", "pet"]`.

# %% [markdown] tags=["ja"]
# ## その近傍語は、もう一度現れるか
#
# どんな単語にも、近くの単語（**近傍語**）は必ず表示されます。そして人は、どんなリストにも意味を読み取ってしまいます。結果を引用する前に、シードを変えて学習し直しましょう。座標軸は学習のたびに変わるので、ベクトルそのものは比べられませんが、近傍語のリストなら比べられます。
#
# ### 演習：`stable_neighbours`
#
# `lists` には、学習 1 回につき 1 つの単語リストが入っています。**すべての**リストにある単語を、最初のリストの順に並べて返してください。`[["dog", "pet", "fur"], ["pet", "cow", "dog"]]` なら `["dog", "pet"]` です。


# %% tags=["exercise"]
def stable_neighbours(lists):
    raise NotImplementedError


# %%
check(stable_neighbours)

# %%
# hint("stable_neighbours")
# solution("stable_neighbours")

# %%
stable_neighbours = use(stable_neighbours)


def neighbours(run, word):
    return [near for near, _ in run.most_similar(word, topn=10)] if word in run else []


def stable(runs, word):
    return stable_neighbours([neighbours(run, word) for run in runs])


# %% [markdown] tags=["en"]
# Put the words that interest you in `WORDS`, in lower case. (If your text has none of them, we pick three.) A star marks each neighbour that is in the top ten with all three seeds, and the brackets hold the word's count.

# %% [markdown] tags=["ja"]
# 調べたい単語を `WORDS` に入れてください（テキストに 1 つもなければ、3 語を自動で選びます）。3 通りのシードのすべてで上位 10 語に入った近傍語に、星印を付けます。かっこの中は出現回数です。

# %% tags=["en"]
WORDS = ["tax", "children", "war", "moon"]

# %% tags=["ja"]
WORDS = ["主人", "猫", "顔", "月給"]

# %%
if absent := [word for word in WORDS if word not in vectors]:
    print(say("Not in the vocabulary:", "語彙にない単語:"), *absent)
probes = [word for word in WORDS if word in vectors]
probes = probes or vectors.index_to_key[len(vectors) // 30 :][:3]
reruns = [vectors] + [train(text, seed=SEED + i, **settings) for i in (1, 2)]

# %% tags=["drifts"]
for word in probes:
    starred = [near + "*" * (near in stable(reruns, word)) for near in neighbours(vectors, word)]
    print(f"{word} ({text.counts[word]:,}) →", *starred)

# %% tags=["claim"]
assert stable_neighbours([["dog", "pet", "fur"], ["pet", "cow", "dog"]]) == ["dog", "pet"]
assert probes == WORDS and text.counts[WORDS[-1]] < 20
assert 2 <= sum(len(stable(reruns, word)) for word in WORDS) <= 30

# %% [markdown] tags=["en"]
# Every word without a star owes its place partly to a random number. Are the starred ones safe, then?
#
# ## A harder test
#
# All three runs read the same sentences. But your text is itself a sample: the authors might have written other sentences, or you might have collected others. To imitate that, we deal the text into two halves, about a thousand words at a time, and train on each.
#
# We add a **control**, in which there is nothing to find: the same words in random order, trained with two seeds.

# %% [markdown] tags=["ja"]
# 星印のない単語は、乱数しだいで入れ替わる近傍語です。では、星印があれば安心なのでしょうか。
#
# ## もっと厳しいテスト
#
# 3 回の学習が読んだのは、すべて同じ文でした。しかし、テキスト自体も 1 つの標本です。書き手は別の文を書いたかもしれませんし、集まる文書も違ったかもしれません。この偶然を再現するため、テキストを約 1,000 語ずつ交互に 2 つに分け、それぞれで学習します。
#
# 見つかるものが何もないはずの**対照条件**も用意します。語順をでたらめに並べ替えたテキストを、2 通りのシードで学習したものです。

# %%
halves = [train(text.half(i), seed=SEED + i, **settings) for i in (0, 1)]
nonsense = [train(text.shuffled(SEED), seed=SEED + i, **settings) for i in (0, 1)]

# %% [markdown] tags=["en"]
# For each pair of runs, we count how many of a word's ten neighbours they share. We take the words that both halves know, and group them by how often they occur in the whole text.
#
# **Predict:** for the rarest words, how many neighbours do two seeds share? And two halves?

# %% [markdown] tags=["ja"]
# 2 回の学習の組ごとに、上位 10 語の近傍語のうち何語が一致するかを数えます。どちらの半分の語彙にもある単語を対象とし、テキスト全体での出現回数でグループに分けます。
#
# **予想してみましょう**。いちばんまれなグループでは、シードを変えたとき何語が一致するでしょうか。半分どうしでは何語でしょうか。

# %%
from w2v_helpers.stability import frequency_bands

in_both = {word: text.counts[word] for word in halves[0] if word in halves[1]}
bands = frequency_bands(in_both, starts=[10, 30, 100, 300])  # up to 100 words from each


def agreement(runs):
    return [np.mean([len(stable(runs, word)) for word in band]) for band in bands.values()]


# %% tags=["drifts"]
agreed = {
    say("two seeds", "シードを変える"): agreement(reruns[:2]),
    say("two halves", "半分どうし"): agreement(halves),
    say("shuffled, two seeds", "語順がでたらめ"): agreement(nonsense),
}
labels = [say(f"{band} times", f"{band} 回") for band in bands]
rounded = {name: np.round(values, 1) for name, values in agreed.items()}
draw_bars(labels, rounded, say("neighbours shared, of 10", "一致した近傍語（10 語中）"))

# %% tags=["claim"]
_seeds, _halves, _shuffled = map(np.array, agreed.values())
assert _seeds.min() > 2.2 and _seeds.max() < 7.5 and (_seeds > _halves + 1).all()
assert _halves[0] < 1 and _halves[-1] > 2 * _halves[0] and _halves[-1] > 1.1
assert _shuffled[-1] > 0.6

# %% [markdown] tags=["en"]
# In the sample, two seeds share several neighbours even for rare words. Two halves share almost none. The seeds were agreeing about the accidents of a few sentences. And the control shows that the commonest words keep some neighbours even in nonsense. If, on your text, the control is as high as the two seeds, their agreement means nothing.
#
# So another seed can expose a neighbour as luck, but it cannot prove one true. The halves err on the strict side, as each has only half the evidence. Here is what passes *both* tests.

# %% [markdown] tags=["ja"]
# サンプルでは、シードを変えただけなら、まれな単語でも近傍語がいくつも一致します。ところが、半分どうしではほとんど一致しません。どのシードも、同じ少数の文にたまたま居合わせた単語を拾っていたのです。また、ごく頻度の高い単語では、「語順がでたらめ」でも一致が生じています。この棒が「シードを変える」の棒に迫るグループでは、シード間の一致に意味はありません。この小説では、頻出語の一致も当てにならないのです。
#
# つまり、シードを変えれば偶然の近傍語を見破れますが、本物だという証明にはなりません。一方、半分どうしの比較は、用例も半分になるぶん厳しめです。**両方の**テストを通った近傍語を見てみましょう。

# %% tags=["drifts"]
for word in probes:
    print(word, "→", *stable(reruns + halves, word) or ["-"])

# %% tags=["claim"]
assert sum(len(stable(reruns + halves, word)) for word in WORDS) <= 12

# %% [markdown] tags=["en"]
# It is a short list, and finding nothing is a result too. Whatever remains, go back and read it in the text. For a rare word, reading is the better method anyway.

# %% [markdown] tags=["ja"]
# 残るのは、ほんのわずかです。何も残らないことも、立派な結果です。残った近傍語は、必ず本文に戻って確かめましょう。まれな単語なら、初めから用例を読むほうが確実です。

# %%
print(*islice(text.passages(probes[-1]), 5), sep="\n")

# %% [markdown] tags=["en"]
# ## How much text is enough?
#
# Your text has no benchmark, but Wikipedia has. So we train on more and more of it, in the same way, and ask lesson 08's analogies. To keep the exam the same at every size, a skipped question counts as wrong.
#
# **Predict:** how many words does it take to get 1 question in 100 right?

# %% [markdown] tags=["ja"]
# ## どれだけのテキストが必要か
#
# 自分のテキストにはベンチマークがありませんが、Wikipedia にはあります。そこで、Wikipedia の量を増やしながら同じ方法で学習し、レッスン 08 の類推問題を解かせます。どの量でも同じ試験になるように、飛ばした問題は不正解として数えます。
#
# **予想してみましょう**。100 問に 1 問正解するには、何語のテキストが必要でしょうか。

# %%
from w2v_helpers import course_vectors, evaluate_analogies


def percent_right(tokens):
    learned = course_vectors(WIKI, tokens, seed=SEED, **settings_for(tokens))
    result = evaluate_analogies(learned, TEST)
    return 100 * sum(answer.correct for answer in result.answers) / result.total


SIZES = [50_000, 250_000, 1_000_000, 4_000_000]
right = [percent_right(size) for size in SIZES]

# %% tags=["drifts"]
labels = [say(f"{size:,} words", f"{size // 10_000} 万語") for size in SIZES]
draw_bars(labels, {WIKI: np.round(right, 1)}, say("right answers (%)", "全問題中の正解（%）"))

# %% tags=["claim"]
assert right[0] < 0.5 and 0.3 < right[1] < 1.6 and 1.8 < right[2] < 5 and right[3] > 2 * right[2]

# %% [markdown] tags=["en"]
# A few hundred thousand, a long novel or two. Even a million words answer only a few questions in a hundred, and the score is still climbing at four million. The report's verdict rests on this scale, and it is only a rough guide: what counts is how often *your* words occur.
#
# If your text is too small, gather more of the same kind, or keep to its commonest words. Or begin from vectors trained on a large text, with `train(text, start_from=...)`; but then a neighbour may come from that text and not from yours.
#
# ## Check yourself

# %% [markdown] tags=["ja"]
# 答えは数十万語、長編小説 1〜2 冊分です。100 万語でも正解は 100 問中の数問で、400 万語でもまだ伸び続けています。最初の診断結果はこの規模感にもとづいていますが、あくまで目安です。本当に大切なのは、**調べたい単語**が何回現れるかです。
#
# テキストが足りないときは、同じ種類のテキストを集めるか、頻出語だけを調べましょう。`train(text, start_from=...)` で、大きなコーパスのベクトルから学習を続ける方法もあります。ただしその場合、近傍語が自分のテキストに由来するとは限りません。
#
# ## 理解度チェック

# %%
quiz("09")

# %%
progress()

# %% [markdown] tags=["en"]
# ## Recap
#
# - Read what the model will read, and count your words, before you train.
# - A few hundred thousand words is a small text: only its common words can get trustworthy neighbours.
# - Another seed tests the luck of training. Two halves test the luck of the text as well.
# - Report the tokeniser, the settings and the word's count with any neighbour that you quote.
#
# We trained eleven models here and hardly waited, while in lesson 07 one model took about a minute. It is the same Skip-gram. **Why was `train` so much faster than our loop?** That is lesson 10.

# %% [markdown] tags=["ja"]
# ## まとめ
#
# - 学習の前に、モデルに渡されるテキストを自分の目で確かめ、単語の出現回数を数えます。
# - 数十万語は小さなテキストです。信頼できる近傍語が得られるとしても、頻出語に限られます。
# - シードを変えると学習の偶然を、テキストを半分に分けると用例の偶然まで確かめられます。
# - 近傍語を引用するときは、分かち書きの方法、設定、その単語の出現回数を添えます。
#
# 今回は 11 個ものモデルを、ほとんど待たずに学習できました。レッスン 07 では、1 個に 1 分ほどかかったはずです。どちらも同じ Skip-gram です。**`train` は、なぜ自分で書いたループよりずっと速いのでしょうか**。それがレッスン 10 のテーマです。
