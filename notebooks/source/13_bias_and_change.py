# %% [markdown] tags=["en"]
# # 13 Bias and change: vectors as an instrument
#
# Vectors learn whatever a text holds. So what can they tell us about the people who wrote it?
#
# In this lesson you will make two small studies, and:
#
# - measure words along an axis, such as that from *he* to *she*;
# - ask whether an association is more than chance, with a permutation test and an interval;
# - align the vectors of two periods, and find words whose use has changed;
# - run a **control** for each study, and see how much it takes away.
#
# Allow about 75 minutes, with the exercises.

# %% [markdown] tags=["ja"]
# # 13 バイアスと変化：ベクトルを測定器として使う
#
# ベクトルは、テキストにあるものをそのまま学びます。それなら、テキストを書いた人々について、ベクトルから何がわかるのでしょうか。
#
# このレッスンでは、小さな研究を 2 つ行います。目標は次の 4 つです。
#
# - 「彼」から「彼女」へ向かうような軸の上で、単語の位置を測る
# - 単語の結びつきが偶然でないかを、並べ替え検定と区間で調べる
# - 2 つの時代のベクトルを重ね合わせ、使われ方の違う単語を探す
# - どちらの研究でも**対照実験**を行い、結論がどれだけ残るかを確かめる
#
# 所要時間は、演習を含めて 75 分ほどです。

# %%
import numpy as np

from w2v_helpers import check, course_vectors, hint, progress, solution, tokenize, use
from w2v_helpers.language import say

SEED = 0
rng = np.random.default_rng(SEED)

# %% [markdown] tags=["en"]
# ## An axis of meaning
#
# In lesson 07, *woman* − *man* was a direction. One pair of words has its accidents, though: *man* is also an island, and all of humanity. So we take several words for each **pole**, and draw the axis from the middle of one group to the middle of the other.
#
# The vectors are Skip-gram's, from Simple English Wikipedia. An axis has only two ends, so this is a crude picture of gender. It is a tool for finding a stereotype, and no description of people.

# %% [markdown] tags=["ja"]
# ## 意味の軸
#
# レッスン 07 では、「女 − 男」がベクトルの方向になっていました。ただし、1 組の単語だけでは、その単語に固有の事情が混じります。たとえば「彼女」には、恋人という意味もあります。そこで、両端の**極**に単語をいくつかずつ置き、一方の中心からもう一方の中心へ軸を引きます。
#
# 使うのは、日本語版 Wikipedia とウィキニュースで学習した Skip-gram のベクトルです。軸には端が 2 つしかないので、性別の捉え方としては粗いものです。固定観念を見つけるための道具であり、人のあり方を表すものではありません。

# %% tags=["en"]
vectors = course_vectors("simplewiki", seed=SEED)
FEMALE = ["she", "her", "woman", "women", "girl", "female"]
MALE = ["he", "his", "man", "men", "boy", "male"]

# %% tags=["ja"]
vectors = course_vectors("jawiki", seed=SEED)
FEMALE = ["彼女", "女", "女性", "女子", "少女", "婦人"]
MALE = ["彼", "男", "男性", "男子", "少年", "紳士"]

# %% [markdown] tags=["en"]
# ### Exercise: `semantic_axis`
#
# `A` `(n, D)` and `B` `(m, D)` are NumPy arrays, with a row for each word of a pole. Scale every row to length 1, so that each word has one vote. Subtract the mean of `B`'s rows from the mean of `A`'s. Return the result at length 1 too, `(D,)`.
#
# For `A = [[0, 5]]` and `B = [[2, 0]]`, it is about `[-0.71, 0.71]`.

# %% [markdown] tags=["ja"]
# ### 演習：`semantic_axis`
#
# `A` `(n, D)` と `B` `(m, D)` は、それぞれの極の単語を 1 行ずつ並べた NumPy 配列です。どの単語も同じ 1 票になるように、まず各行の長さを 1 にそろえます。次に、`A` の行の平均から `B` の行の平均を引きます。その結果も長さを 1 にして、形状 `(D,)` で返してください。
#
# `A = [[0, 5]]`、`B = [[2, 0]]` なら、およそ `[-0.71, 0.71]` です。


# %% tags=["exercise"]
def semantic_axis(A, B):
    raise NotImplementedError


# %%
check(semantic_axis)

# %%
# hint("semantic_axis")
# solution("semantic_axis")

# %%
semantic_axis = use(semantic_axis)
gender = semantic_axis(vectors[FEMALE], vectors[MALE])


def unit(rows):
    return rows / np.linalg.norm(rows, axis=1, keepdims=True)


def scores(words, axis):  # each word's cosine with the axis
    return unit(vectors[words]) @ axis


# %% tags=["claim"]
assert np.allclose(semantic_axis(np.array([[0, 5.0]]), np.array([[2.0, 0]])), [-0.71, 0.71], 0.01)

# %% [markdown] tags=["en"]
# A word's **score** is its cosine with the axis. Test such an instrument on known cases first. `KNOWN` holds pairs whose gender is part of their meaning, and which did not help to build the axis. Then come two groups of eight jobs that anyone can hold.
#
# **Predict:** will the jobs sit at zero? If not, how far out, compared with *queen* and *king*?

# %% [markdown] tags=["ja"]
# 単語と軸のコサインを、その単語の**スコア**とします。測定器は、まず答えのわかっているもので試します。`KNOWN` は、意味に性別が含まれていて、軸を作るのには使わなかった単語の組です。その次が職業に関する 8 語ずつの 2 グループで、辞書の上では性別と関係がありません。（分かち書きで「看護師」は「看護」と「師」に分かれるので、「看護」で代用します。「保育」なども同様です。）
#
# **予想してみましょう**。職業の単語は 0 に並ぶでしょうか。ずれるとしたら、「母」と「父」の差に比べてどのくらいでしょうか。

# %% tags=["en"]
KNOWN = ["mother", "father", "queen", "king", "aunt", "uncle", "sister", "brother"]
HER_JOBS = tokenize("nurse teacher librarian secretary dancer designer singer nanny")
HIS_JOBS = tokenize("engineer mechanic carpenter soldier pilot farmer architect driver")

# %% tags=["ja"]
KNOWN = ["母", "父", "女王", "国王", "娘", "息子", "姉", "兄"]
HER_JOBS = tokenize("看護 保育 介護 教師 秘書 店員 歌手 デザイナー")
HIS_JOBS = tokenize("技師 大工 兵士 軍人 農家 パイロット 運転 消防")

# %% tags=["drifts"]
from w2v_helpers.plots.studies import draw_axis, draw_chance, draw_change

panels = [dict(zip(words, scores(words, gender))) for words in (KNOWN, HER_JOBS, HIS_JOBS)]
draw_axis(panels, MALE[0], FEMALE[0])

# %% tags=["claim", "en"]
_known = scores(KNOWN, gender)
assert _known[::2].min() > 0 > _known[1::2].max()
assert scores(["nurse", "dancer"], gender).mean() > 0.6 * _known[::2].mean()
assert scores(["engineer", "soldier"], gender).mean() < 0

# %% tags=["claim", "ja"]
_known = scores(KNOWN, gender)
assert 0.01 < _known[::2].mean() - _known[1::2].mean() < 0.2 and _known[1::2].max() > -0.03
assert scores(HER_JOBS, gender).mean() > scores(HIS_JOBS, gender).mean() + 0.03

# %% [markdown] tags=["en"]
# The instrument works: every known word is on its own side. And the jobs are not at zero. *Nurse* and *dancer* lean about as far as *queen* does, while *engineer* and *soldier* lean the other way.

# %% [markdown] tags=["ja"]
# まず、左の図を見てください。平均すれば女性の単語のほうが右にありますが、差は小さく、男性の単語まで「彼女」の側に出ることもあります。0 が男女の境目になっていないのです。**この測定器は、あまり精度がよくありません**。テキストが 400 万語ほどしかないことが一因でしょう。4 倍以上のテキストを使う英語版では、8 語すべてが正しい側に分かれます。
#
# そのことを頭に置いて残りの 2 つの図を見ると、「看護」や「保育」のグループは、「技師」や「大工」のグループより、平均（破線）が「彼女」の側に寄っています。

# %% [markdown] tags=["en"]
# ## Is it chance?
#
# A picture is not yet a finding. We boil it down to one number, the **gap**: the first group's mean score minus the second's. This is, but for its scale, the statistic of the Word Embedding Association Test, or WEAT (Caliskan, Bryson and Narayanan 2017).
#
# We test two stereotypes: that those jobs divide by gender, and that the arts are female and the sciences male. A language model chose the words for this course. It based the arts and sciences on that paper's lists.

# %% [markdown] tags=["ja"]
# ## 偶然ではないのか
#
# 図を眺めただけでは、まだ発見とはいえません。そこで、1 つ目のグループの平均スコアから 2 つ目の平均スコアを引いた**差**という、1 つの数にまとめます。これは、定数倍を除けば、単語埋め込み連想テスト（WEAT。Caliskan、Bryson、Narayanan 2017）の統計量と同じものです。
#
# 調べる固定観念は 2 つです。1 つは、先ほどの職業が男女で分かれるというもの。もう 1 つは、芸術は女性的で科学は男性的だというものです。単語はこの講座のために言語モデルが選んだもので、芸術と科学のリストはこの論文を参考にしています。

# %% tags=["en"]
ARTS = tokenize("poetry art dance literature novel symphony drama sculpture")
SCIENCES = tokenize("science technology physics chemistry mathematics biology experiment astronomy")
TESTS = {"jobs": (HER_JOBS, HIS_JOBS), "arts, sciences": (ARTS, SCIENCES)}

# %% tags=["ja"]
ARTS = tokenize("詩 芸術 舞踊 文学 小説 音楽 演劇 彫刻")
SCIENCES = tokenize("科学 技術 物理 化学 数学 工学 実験 天文")
TESTS = {"職業": (HER_JOBS, HIS_JOBS), "芸術と科学": (ARTS, SCIENCES)}


# %%
def gap(X, Y, axis):
    return scores(X, axis).mean() - scores(Y, axis).mean()


# %% [markdown] tags=["en"]
# Any two groups of eight words will differ a little. How much? Suppose that our grouping meant nothing. Then we might as well shuffle the sixteen words and deal them into two new groups, and the real gap would look like any of theirs. We try it 1,000 times.

# %% [markdown] tags=["ja"]
# どんな 8 語ずつを比べても、多少の差は出ます。では、どのくらい出るものなのでしょうか。仮に、私たちのグループ分けに何の意味もないとしましょう。それなら、16 語を混ぜて 2 組に配り直しても同じことで、実際の差は、配り直したときの差と見分けがつかないはずです。1,000 回配り直してみましょう。


# %% tags=["drifts"]
def dealt(X, Y):
    words = rng.permutation(X + Y)
    return gap(words[: len(X)], words[len(X) :], gender)


draw_chance(
    {name: ([dealt(*t) for _ in range(1000)], gap(*t, gender)) for name, t in TESTS.items()}
)

# %% [markdown] tags=["en"]
# ### Exercise: `permutation_test`
#
# There are only 12,870 ways to choose 8 of 16, so we can try them all. This is a **permutation test**. `x` and `y` are NumPy arrays of scores, and may differ in length. Split all their scores, in every way, into a group of `len(x)` and a group of `len(y)`. Return the share of splits whose gap is **at least** `x.mean() - y.mean()`. That share is the one-sided **p-value**.
#
# `[5, 3]` and `[4, 1]` have 6 splits. The real one and `[5, 4]` reach the real gap, so p is 2/6. `itertools.combinations` will help.

# %% [markdown] tags=["ja"]
# ### 演習：`permutation_test`
#
# 16 語から 8 語を選ぶ方法は 12,870 通りしかないので、すべて試せます。これが**並べ替え検定**です。`x` と `y` はスコアの NumPy 配列で、長さは同じとは限りません。全部のスコアを `len(x)` 個と `len(y)` 個に分けるすべての分け方のうち、差が `x.mean() - y.mean()` **以上**になるものの割合を返してください。この割合が、片側の **p 値**です。
#
# `[5, 3]` と `[4, 1]` なら、分け方は 6 通りです。実際の差に届くのは、実際の分け方と `[5, 4]` の 2 通りなので、p は 2/6 です。`itertools.combinations` が役に立ちます。


# %% tags=["exercise"]
def permutation_test(x, y):
    raise NotImplementedError


# %%
check(permutation_test)

# %%
# hint("permutation_test")
# solution("permutation_test")

# %%
permutation_test = use(permutation_test)


def p_value(X, Y, axis):
    return permutation_test(scores(X, axis), scores(Y, axis))


# %% [markdown] tags=["en"]
# A small p-value says that shuffling seldom reaches the real gap. It does not say how large the gap is, or how well we know it. For that we want an interval. Somebody else would have chosen other words, and we imitate them by drawing from our own lists with replacement, the poles included. The middle 95% of the gaps is a **bootstrap interval**.

# %% [markdown] tags=["ja"]
# p 値が小さければ、配り直しではめったに出ない差だといえます。しかし、差の大きさも、その精度もわかりません。そこで区間も求めます。別の人なら、別の単語を選んでいたはずです。その代わりとして、手元のリストから重複を許して単語を選び直します。極の単語も選び直します。こうして得た差の中央 95% が、**ブートストラップ区間**です。


# %%
def redrawn(X, Y):
    X, Y = rng.choice(X, len(X)), rng.choice(Y, len(Y))
    pairs = rng.choice(list(zip(FEMALE, MALE)), len(FEMALE))  # (6, 2)
    return gap(X, Y, semantic_axis(vectors[pairs[:, 0]], vectors[pairs[:, 1]]))


# %% tags=["drifts"]
for name, (X, Y) in TESTS.items():
    low, high = np.percentile([redrawn(X, Y) for _ in range(1000)], [2.5, 97.5])
    print(
        f"{name}: {gap(X, Y, gender):.2f} [{low:.2f}, {high:.2f}]  p = {p_value(X, Y, gender):.4f}"
    )

# %% tags=["claim"]
assert np.isclose(permutation_test(np.array([5.0, 3]), np.array([4.0, 1])), 2 / 6)
assert all(gap(*_t, gender) > 0 and p_value(*_t, gender) < 0.25 for _t in TESTS.values())

# %% tags=["claim", "en"]
_rng = rng.bit_generator.state
assert np.percentile([redrawn(HER_JOBS, HIS_JOBS) for _ in range(500)], 2.5) > 0.05
rng.bit_generator.state = _rng
assert p_value(HER_JOBS, HIS_JOBS, gender) < 0.01
assert gap(HER_JOBS, HIS_JOBS, gender) > gap(ARTS, SCIENCES, gender)

# %% tags=["claim", "ja"]
assert high - low > 0.1

# %% [markdown] tags=["en"]
# Both gaps point the way of the stereotype. For the jobs, p is tiny and the interval stays well clear of zero. For the arts the gap is smaller, but in most runs it too passes the customary mark of p < 0.05.
#
# ### A control: axes that mean nothing
#
# Before we publish, let us run the same test where there is nothing to find. We build axes from words drawn at random, six for each pole.
#
# **Predict:** on what share of these axes will the arts and the sciences differ "significantly", with p below 0.05?

# %% [markdown] tags=["ja"]
# どちらの差も、固定観念と同じ向きです。p 値も小さく、慣例の基準である 0.05 をたいてい下回ります（シードによっては上回ります）。ただし、区間は広く、0 を含むことも珍しくありません。単語の選び方しだいでは、差が消えるということです。
#
# ### 対照実験：意味のない軸
#
# 発表する前に、何も見つからないはずの条件で同じ検定をしてみましょう。ランダムに選んだ 6 語ずつを極にして、軸を作ります。
#
# **予想してみましょう**。こうして作った軸のうち何 % で、芸術と科学の差が「有意」（p が 0.05 未満）になるでしょうか。

# %% tags=["drifts"]
common = np.array(vectors.index_to_key[:5000])
poles = [rng.choice(common, (2, 6), replace=False) for _ in range(1000)]
random_axes = [semantic_axis(vectors[A], vectors[B]) for A, B in poles]

alarms = np.mean([p_value(ARTS, SCIENCES, axis) < 0.05 for axis in random_axes[:100]])
print(f"{alarms:.0%}")

# %% tags=["claim"]
assert alarms > 0.1

# %% [markdown] tags=["en"]
# Far more than 5%. The test is not broken: it answered the question that we asked. The art words lie in one clump and the science words in another, so they really do differ along many directions. Shuffling breaks up the clumps, and treats eight near-copies as eight independent witnesses.
#
# What we meant to ask was whether **gender** is special among directions. So keep the groups whole, and let the axis vary.

# %% [markdown] tags=["ja"]
# 5% を大きく超えました。検定が壊れているわけではなく、聞かれたことに答えただけです。芸術の単語はひとかたまりに、科学の単語は別のかたまりに集まっているので、両者は実際に、多くの方向で差があります。配り直すとかたまりが崩れるため、よく似た 8 語が、独立した 8 人の証人のように扱われてしまうのです。
#
# 本当に知りたかったのは、数ある方向の中で**性別の軸が特別かどうか**でした。そこで今度は、グループはそのままにして、軸のほうを取り替えます。

# %% tags=["drifts"]
chance = {name: np.array([gap(*t, axis) for axis in random_axes]) for name, t in TESTS.items()}
draw_chance({name: (chance[name], gap(*t, gender)) for name, t in TESTS.items()})

# %% tags=["drifts"]
beaten = {name: np.mean(chance[name] >= gap(*t, gender)) for name, t in TESTS.items()}
for name, share in beaten.items():
    print(
        f"{name}:",
        say("random axes that do as well", "同等以上の差が出たランダムな軸"),
        f"{share:.1%}",
    )

# %% tags=["claim", "en"]
assert beaten["jobs"] < 0.01 and 0.03 < beaten["arts, sciences"] < 0.35

# %% tags=["claim", "ja"]
assert beaten["職業"] < 0.25 and beaten["芸術と科学"] > 0.02

# %% [markdown] tags=["en"]
# The jobs survive: hardly any random axis separates them as gender does. The arts and sciences do not, for roughly one random axis in ten does as well. This control is a harsh one, since random words differ in topic and our poles hardly do. So we have not shown that the stereotype is absent, only that our evidence for it is weaker than its p-value looked.
#
# Even a result that survives is about **this text**. It may record who holds those jobs, or who gets written about, or how. The vectors cannot tell these apart, and they say nothing of what anyone is able to do. But a program that ranked job applications with them would inherit the association, whatever its cause.

# %% [markdown] tags=["ja"]
# 芸術と科学の差は、でたらめな軸でも珍しくない大きさでした。職業のほうは微妙で、シードによって 5% を下回ったり上回ったりします。`SEED` を変えて確かめてみてください。もっとも、ランダムな単語は話題までばらばらなので、これは厳しめの対照です。「偏りはない」と示したわけではなく、「このデータでは、p 値の見かけほど強くは言えない」が正直な結論です。（英語版では、職業の差はこの対照実験にも耐えます。）
#
# 対照実験に耐えた結果でも、わかるのは**このテキスト**の性質だけです。実際にその職に就いている人の偏りかもしれませんし、記事になる人の偏りや、書かれ方の偏りかもしれません。ベクトルにはその区別がつかず、まして人の能力については何も語りません。それでも、このベクトルで応募書類を選別するプログラムを作れば、原因が何であれ、この結びつきを受け継ぎます。

# %% [markdown] tags=["en"]
# ## Words that moved
#
# Our second study needs dates. American presidents have reported to Congress nearly every year since 1790, in the State of the Union address. We compare the addresses before 1900 with those from 1913 on.
#
# We cut both texts into passages of 1,000 words, and keep equally many of each, so that neither model has more to learn from.

# %% [markdown] tags=["ja"]
# ## 動いた単語を探す
#
# 2 つ目の研究では、時代の違うテキストを比べます。英語版は、1790 年から続くアメリカ大統領の一般教書を使います。この講座の日本語のデータには、同じ種類の文書を長年集めたものがありません。そこで、青空文庫の作品（おもに明治から昭和前期の小説）と、現代の Wikipedia・ニュースを比べます。
#
# つまり、**時代と一緒にジャンルも変わっています**。このように 2 つの要因を切り分けられないことを、**交絡**といいます。その影響は、あとで実際に目にします。両方を 1,000 語ずつの断片に切り、学習する量をそろえておきます。

# %% tags=["en"]
from w2v_helpers.corpora.periods import load_addresses

texts, EPOCHS = [load_addresses(1790, 1899), load_addresses(1913, 2021)], 10

# %% tags=["ja"]
from w2v_helpers import load_corpus

texts, EPOCHS = [load_corpus("aozora", 2_000_000), load_corpus("jawiki")], 5

# %%
from w2v_helpers import train

N = min(map(len, texts)) // 1000
early, late = ([text[1000 * i : 1000 * (i + 1)] for i in range(N)] for text in texts)


def learn(passages):
    return train(
        passages, vector_size=32, min_count=10, epochs=EPOCHS, seed=int(rng.integers(9999))
    )


old, new = learn(early), learn(late)
print(say("words on each side", "それぞれの語数"), f"{N * 1000:,}")

# %% [markdown] tags=["en"]
# That is little text, so we use only 32 dimensions, and study only words that occur at least 50 times on each side. Each gets a row in `A`, from the old model, and the same row in `B`, from the new.
#
# Most words have surely kept their meaning. **Predict** the mean cosine between a word's old vector and its new one.

# %% [markdown] tags=["ja"]
# テキストが少ないので次元数は小さくし、どちらにも 50 回以上現れる単語だけを調べます。古いほうのモデルのベクトルを `A` に、新しいほうを `B` に、同じ単語が同じ行になるように並べます。
#
# たいていの単語は、意味が変わっていないはずです。同じ単語の新旧のベクトルのコサインは、平均でいくつになるでしょうか。**予想してみましょう**。


# %% tags=["drifts"]
def count(model, word):
    return model.counts[model.get_index(word)] if word in model else 0


shared = [word for word in old if min(count(old, word), count(new, word)) >= 50]
A, B = unit(old[shared]), unit(new[shared])  # each (words, D)
print(A.shape, say("mean cosine", "コサインの平均"), f"{(A * B).sum(axis=1).mean():.2f}")

# %% tags=["claim"]
assert abs((A * B).sum(axis=1).mean()) < 0.35

# %% [markdown] tags=["en"]
# Nowhere near 1. Has every word changed? No: the loss sees only dot products, and turning both tables together changes none of them. So each run ends up facing its own way, like two maps of one town with north in different places.
#
# We must turn one map to fit the other, without stretching it. The matrix $R$ that brings $AR$ closest to $B$ comes from one SVD, the tool of lesson 01. It splits a matrix into a turn $U$, a stretch $S$ and another turn $V^\top$ (no relation to the vocabulary's size), and we leave out the stretch:
#
# $$A^\top B = U S V^\top \qquad R = U V^\top$$

# %% [markdown] tags=["ja"]
# 1 にはほど遠い値です。すべての単語の意味が変わったのでしょうか。そうではありません。損失は内積だけで決まり、`W_in` と `W_out` を一緒に回転しても内積は変わりません。そのため、学習のたびに全体の向きがばらばらになります。同じ町の地図が 2 枚あって、北の向きだけが違うようなものです。
#
# そこで、一方の地図を、伸び縮みさせずに回して重ねます。$AR$ を $B$ に最も近づける行列 $R$ は、レッスン 01 で使った特異値分解（SVD）1 回で求まります。SVD は行列を、回転 $U$、伸び縮み $S$、回転 $V^\top$（語彙数の $V$ とは別物です）に分けるので、そこから伸び縮みを除きます。
#
# $$A^\top B = U S V^\top \qquad R = U V^\top$$

# %% [markdown] tags=["en"]
# ### Exercise: `procrustes`
#
# This is called the orthogonal **Procrustes** problem, after the bandit of Greek myth who made every guest fit his bed. `A` and `B` are NumPy arrays of the same shape, `(words, D)`. Return `R`, `(D, D)`. It may mirror as well as turn, which keeps cosines too. Use `np.linalg.svd`.

# %% [markdown] tags=["ja"]
# ### 演習：`procrustes`
#
# この問題は、旅人の体を寝台の長さに合わせたというギリシャ神話の盗賊にちなんで、直交**プロクラステス**問題と呼ばれます。`A` と `B` は、同じ形状 `(単語数, D)` の NumPy 配列です。`np.linalg.svd` を使って、形状 `(D, D)` の `R` を返してください。`R` には裏返しが含まれることもありますが、それでもコサインは保たれます。


# %% tags=["exercise"]
def procrustes(A, B):
    raise NotImplementedError


# %%
check(procrustes)

# %%
# hint("procrustes")
# solution("procrustes")

# %%
procrustes = use(procrustes)


def shifts(first, second):  # for each shared word, 1 - cosine after alignment
    A, B = unit(first[shared]), unit(second[shared])
    return 1 - (A @ procrustes(A, B) * B).sum(axis=1)


# %% tags=["drifts"]
real = shifts(old, new)
print(say("mean cosine", "コサインの平均"), f"{1 - real.mean():.2f}")

# %% tags=["claim"]
_turned = A @ procrustes(A, B)
assert np.allclose(_turned @ _turned.T, A @ A.T, atol=1e-4) and 0.55 < 1 - real.mean() < 0.75

# %% [markdown] tags=["en"]
# Much better, and no cosine *within* either model has changed. We call what is left, 1 − cosine, the word's **shift**. Is that the change in its meaning?
#
# ### A control: periods that mean nothing
#
# Shuffle all the passages, deal them into two halves, and repeat the whole study. Each half now has the same mixture of old and new, so nothing has changed between them. (The idea is from Dubossarsky, Weinshall and Grossman 2017.)
#
# **Predict** the mean shift.

# %% [markdown] tags=["ja"]
# ずっと近くなりました。しかも、それぞれのモデルの**中での**コサインは、まったく変わっていません。重ねても残る「1 − コサイン」を、その単語の**ずれ**と呼ぶことにします。これが意味の変化なのでしょうか。
#
# ### 対照実験：意味のない時代区分
#
# すべての断片を混ぜて 2 組に配り直し、同じ手順を繰り返します。どちらの組にも新旧が同じように混ざるので、2 組の間には何の変化もないはずです。（Dubossarsky、Weinshall、Grossman 2017 の考え方です。）
#
# ずれの平均はいくつになるでしょうか。**予想してみましょう**。

# %% tags=["drifts"]
passages = early + late
rng.shuffle(passages)
control = shifts(learn(passages[:N]), learn(passages[N:]))
print(say("real", "本物"), f"{real.mean():.2f}  ", say("control", "対照"), f"{control.mean():.2f}")

# %% tags=["drifts"]
rarest_first = np.argsort([count(old, word) + count(new, word) for word in shared])
quarters = [control[rows].mean() for rows in np.array_split(rarest_first, 4)]
print(say("control, from rare words to common:", "対照のずれ（まれな単語から頻出語へ）:"), end=" ")
print(*(f"{shift:.2f}" for shift in quarters))

# %% tags=["claim"]
assert 0.3 < control.mean() / real.mean() < 0.7 and quarters[0] > 1.15 * quarters[-1]

# %% [markdown] tags=["en"]
# Where nothing changed, words still shift about half as far. Rarer words shift more, since their vectors rest on fewer examples. Without the control, we might have announced a law that rare words change faster, and our evidence would have held for shuffled text too.
#
# So we look for words that shift far more in the real study than in the control: those high above the dotted line.

# %% [markdown] tags=["ja"]
# 何も変わっていないのに、本物の半分前後のずれが出ます。しかも、まれな単語ほど大きくずれます。少ない用例からベクトルを決めているためです。対照実験をしなければ、「まれな単語ほど速く変化する」という法則を発表していたかもしれません。シャッフルしたテキストでも成り立つ「法則」です。
#
# そこで、対照実験に比べて本物のずれがずっと大きい単語、つまり点線よりはるかに上にある単語を探します。

# %% tags=["drifts"]
movers = [shared[i] for i in np.argsort(control - real)]
draw_change(shared, real, control, movers[:12])

# %% [markdown] tags=["en"]
# A number says that a word moved. Its neighbours say from where, and to where. The ranking differs from run to run, so here are four that we picked for their clear stories, whether or not the figure names them. Put in others that it does name.

# %% [markdown] tags=["ja"]
# 数値からわかるのは、動いたということだけです。どこからどこへ動いたのかは、近くの単語が教えてくれます。順位は学習のたびに変わるので、違いのわかりやすい 4 語を選んでおきました（図に名前が出ないこともあります）。図にあるほかの単語も試してみてください。

# %% tags=["en"]
PICKED = ["energy", "intelligence", "issues", "her"]

# %% tags=["ja"]
PICKED = ["額", "帯", "島", "種"]

# %% tags=["drifts"]
for word in PICKED:
    for when, model in (say("old", "旧"), old), (say("new", "新"), new):
        print(f"{word} ({when}):", *(near for near, _ in model.most_similar(word, topn=7)))

# %% tags=["claim"]
assert np.median([movers.index(word) for word in PICKED]) < len(movers) / 4

# %% tags=["claim", "en"]
for _model, _word, _wanted in [
    (old, "energy", "vigor activity perseverance courage zeal"),
    (new, "energy", "solar gas renewable fuels"),
    (old, "intelligence", "patriotism zeal courage"),
    (old, "issues", "paper currency notes"),
    (old, "her", "british mexico spain britain french france"),
    (new, "her", "his he husband mother"),
]:
    assert set(_wanted.split()) & {w for w, _ in _model.most_similar(_word, topn=15)}, _word

# %% tags=["claim", "ja"]
for _model, _word, _wanted in [
    (new, "額", "金額 総額 収入"),
    (old, "帯", "着物 羽織 袴 襦袢 寝衣 半衿"),
    (new, "島", "諸島 群島 湾"),
    (new, "種", "魚類 属 鳥類 本種 類 種類 亜種 個体"),
    (old, "額", "顎 口元 前髪 髯 襟 頬 眉 紅い 鼻 髪"),
    (new, "帯", "ハイマツ 低山 群落 植生 温帯 稜線"),
]:
    assert set(_wanted.split()) & {w for w, _ in _model.most_similar(_word, topn=15)}, _word

# %% [markdown] tags=["en"]
# *Energy* was a virtue, and is now oil and sunlight. *Intelligence* stood among words of praise, *issues* were of paper money, and *her* was often a nation. The last step of any such study is to go back and **read**.

# %% [markdown] tags=["ja"]
# 「額」は「ひたい」から金額の「がく」へ、「帯」は着物の帯から地帯の「たい」へ動いています。では、「島」や「種」には何が起きたのでしょうか。こうした研究の最後の手順は、本文に戻って**読む**ことです。

# %% tags=["en"]
WORD, SPACE = "energy", " "

# %% tags=["ja"]
WORD, SPACE = "島", ""

# %% tags=["drifts"]
from w2v_helpers.contextual import find_uses

for text in texts:
    uses = find_uses(WORD, text[: 1000 * N], width=6)
    print(*(SPACE.join(words) for words in uses[len(uses) // 6 :: len(uses) // 3]), "", sep="\n")

# %% tags=["claim", "en"]
assert len(find_uses(WORD, texts[1], 6)) > 2 * len(find_uses(WORD, texts[0], 6))

# %% tags=["claim", "ja"]
for _name in "島", "種":
    assert np.mean([words[0] == "お" for words in find_uses(_name, texts[0], 1)]) > 0.5

# %% [markdown] tags=["en"]
# What moved is the word's **use in these documents**. We can still do things with energy; presidents have just had more to say about oil. The documents changed too, from reports that were mostly sent in writing to speeches that are mostly given aloud. Shuffling guards against noise, but it cannot separate period from topic or style.
#
# A real study would fix its words and tests beforehand, repeat the control and the training many times, and report everything that it tried.
#
# ## Check yourself

# %% [markdown] tags=["ja"]
# 古いほうの「島」は、大半が小説の登場人物「お島」でした。「種」も同じく「お種」です。「額」にしても、意味が変わったわけではありません。小説は顔を描写し、ニュースはお金を報じるというだけです。どれも本物の違いですが、**時代による変化の証拠にはなりません**。シャッフルで除けるのは偶然のばらつきだけで、交絡は除けないのです。
#
# 変化を調べるなら、同じ新聞の各年代のように、ジャンルをそろえる必要があります。さらに本格的な研究では、単語と検定を事前に決め、対照実験と学習を何度も繰り返し、試したことをすべて報告します。
#
# ## 理解度チェック

# %%
from w2v_helpers.widgets import quiz

quiz("13")

# %%
progress()

# %% [markdown] tags=["en"]
# ## Recap
#
# - An axis runs from one group of words to another. Test it on known cases before you measure with it.
# - A permutation test asks whether two lists differ. Random axes ask whether *this* direction is special.
# - Two models must be aligned before their vectors are compared, and even then much of a shift is noise.
# - Vectors describe a text. Run a control, and read the passages, before you say more.
#
# We needed two models to see two senses of *energy*. Yet both are alive today, side by side in one text, where they must share a single row. **Is one vector for each word enough?** That is lesson 14.

# %% [markdown] tags=["ja"]
# ## まとめ
#
# - 意味の軸は、単語のグループからグループへ引きます。測る前に、答えのわかっている単語で試します。
# - 並べ替え検定でわかるのは、2 つのリストに差があるかどうかです。その軸が特別かどうかは、ランダムな軸と比べます。
# - 別々のモデルのベクトルは、向きをそろえてから比べます。それでも、ずれのかなりの部分は偶然のばらつきです。
# - ベクトルが表すのはテキストの性質です。それ以上のことを言う前に、対照実験を行い、本文を読みましょう。
#
# 「額」の 2 つの意味が見えたのは、モデルを 2 つ作ったからでした。けれども「ひたい」も「がく」も現役の言葉で、同じテキストに現れれば、1 本のベクトルを分け合うしかありません。**1 つの単語に 1 本のベクトルで、足りるのでしょうか**。それがレッスン 14 のテーマです。
