# %% [markdown] tags=["en"]
# # 08 Evaluation: how far can we trust these vectors?
#
# Lesson 07 ended with one run and one mark. Is that mark good? Would it come out the same tomorrow? And what, exactly, did it measure?
#
# In this lesson you will:
#
# - mark vectors on the standard tests, and see three ways in which a mark misleads;
# - find out which settings matter more than luck does;
# - test a piece of textbook wisdom: that Skip-gram is better than CBOW on rare words.
#
# Allow about 60 minutes, with the exercises. The training takes a minute or two in all.

# %% [markdown] tags=["ja"]
# # 08 評価：このベクトルはどこまで信用できるか
#
# レッスン 07 の終わりに手元にあったのは、1 回の学習の、1 つの点数だけでした。その点数は高いのでしょうか。明日やり直しても同じでしょうか。そもそも、何を測った点数なのでしょうか。
#
# このレッスンの目標は次の 3 つです。
#
# - ベンチマークでベクトルを採点し、点数にひそむ 3 つの落とし穴を知る
# - どの設定が、偶然のばらつきを超えて結果を左右するのかを調べる
# - 「まれな単語には CBOW より Skip-gram が強い」という通説を実験で確かめる
#
# 所要時間は、演習を含めて 60 分ほどです。学習には、合わせて 1〜2 分かかります。

# %%
import numpy as np

from w2v_helpers import check, hint, progress, solution, use
from w2v_helpers.language import say

SEED = 0

# %% [markdown] tags=["en"]
# We are going to train some twenty models, so we switch to the package's `train`. It is lesson 07's Skip-gram, made fast; lesson 10 shows how. `course_vectors` calls it on one of the course's corpora, and keeps the result for next time. These vectors have read all 18 million words of Simple English Wikipedia.

# %% [markdown] tags=["ja"]
# 今回は 20 個ほどのモデルを学習するので、パッケージの `train` を使います。中身はレッスン 07 の Skip-gram を高速化したもので、仕組みはレッスン 10 で説明します。`course_vectors` は、教材のコーパスで `train` を実行し、結果を次回のために保存しておく関数です。まず、日本語版 Wikipedia とウィキニュースの約 400 万語で学習します。

# %% tags=["en"]
CORPUS, TEST, RATINGS = "simplewiki", "google", ["wordsim353", "simlex999"]

# %% tags=["ja"]
CORPUS, TEST, RATINGS = "jawiki", "japanese", ["jwsd"]

# %%
from w2v_helpers import course_vectors

vectors = course_vectors(CORPUS, seed=SEED)
vectors

# %% tags=["claim"]
assert abs(vectors.counts.sum() / {"simplewiki": 18e6, "jawiki": 4e6}[CORPUS] - 1) < 0.1

# %% [markdown] tags=["en"]
# ## Mark it yourself
#
# A **benchmark** is a list of questions that were written before our vectors existed. Each of these has four words: *a* is to *b* as *c* is to *d*. The model sees three, and must find the fourth. This is the test of Mikolov et al. (2013), often called the Google analogies.

# %% [markdown] tags=["ja"]
# ## 自分で採点する
#
# **ベンチマーク**とは、ベクトルとは無関係に、あらかじめ用意された問題集のことです。類推の問題は 4 語からなり、「a と b の関係は、c と d の関係と同じ」という形をしています。モデルは 3 語を見て、4 語目を当てます。英語では Mikolov ら（2013）の問題集が標準です。ここで使う日本語版は、それにならって言語モデルで作ったもので、人手による確認は経ていません。

# %%
from w2v_helpers.evaluation.datasets import read_questions

questions = [[word.lower() for word in four] for section, *four in read_questions(TEST)]
print(f"{len(questions):,}", *questions[:: len(questions) // 4][:4], sep="\n")

# %% [markdown] tags=["en"]
# ### Exercise: `analogy`
#
# `W` is a table `(V, D)`, and `a`, `b` and `c` are ids. Return the id of the answer.
#
# 1. Scale every row to length 1.
# 2. From the scaled rows of the three words, take the point $b - a + c$.
# 3. Find the row with the highest cosine to that point, other than `a`, `b` and `c` themselves.

# %% [markdown] tags=["ja"]
# ### 演習：`analogy`
#
# `W` は形状 `(V, D)` の重み、`a`、`b`、`c` は単語 ID です。次の手順で、答えの単語の ID を返してください。
#
# 1. すべての行を長さ 1 にそろえる
# 2. 長さをそろえた 3 語の行から、点 $b - a + c$ を求める
# 3. `a`、`b`、`c` 以外の行から、その点とのコサイン類似度が最も高いものを選ぶ


# %% tags=["exercise"]
def analogy(W, a, b, c):
    raise NotImplementedError


# %%
check(analogy)

# %%
# hint("analogy")
# solution("analogy")

# %%
analogy = use(analogy)

# %% [markdown] tags=["en"]
# ### Exercise: `answerable`
#
# A word without a vector can be neither asked about nor given as an answer, so the custom is to skip its questions. Return a list of the `questions` whose four words are all in `vocabulary`, in their order. `word in vocabulary` tells you whether one word is.

# %% [markdown] tags=["ja"]
# ### 演習：`answerable`
#
# ベクトルのない単語は、問題にも答えにも使えません。そのため、そうした単語を含む問題は飛ばすのが慣例です。`questions` のうち、4 語すべてが `vocabulary` にある問題を、元の順のリストで返してください。1 語については `word in vocabulary` で調べられます。


# %% tags=["exercise"]
def answerable(questions, vocabulary):
    raise NotImplementedError


# %%
check(answerable)

# %%
# hint("answerable")
# solution("answerable")

# %%
answerable = use(answerable)

# %% [markdown] tags=["en"]
# Those two functions are a whole marking program. To keep it quick, we use only the 5,000 commonest words, which are the table's first rows, and 200 questions drawn at random.

# %% [markdown] tags=["ja"]
# この 2 つの関数があれば、採点ができます。時間を節約するため、語彙は頻度の高い 5,000 語（重みの先頭の 5,000 行）に絞り、問題は無作為に 200 問を選びます。

# %%
W = vectors.vectors[:5000]
word_to_id = {word: i for i, word in enumerate(vectors.index_to_key[:5000])}
asked = answerable(questions, word_to_id)
ids = [[word_to_id[word] for word in question] for question in asked]
drawn = np.random.default_rng(SEED).permutation(ids)[:200].tolist()

# %% tags=["drifts"]
quick = np.mean([analogy(W, a, b, c) == d for a, b, c, d in drawn])
print(f"{quick:.0%}")

# %% [markdown] tags=["en"]
# ## First trap: the questions that were skipped
#
# That looks splendid. Now let the package mark the *same vectors* by the same rule, with all their words and every question that they can attempt.
#
# **Predict:** with ten times the vocabulary to draw on, does the accuracy rise or fall?

# %% [markdown] tags=["ja"]
# ## 落とし穴 1：飛ばした問題
#
# なかなかの成績です。今度は**同じベクトル**を、同じ規則で、パッケージの関数に採点させます。語彙はすべて使い、解答できる問題はすべて解かせます。
#
# **予想してみましょう**。使える語彙が 4 倍近くに増えると、正解率は上がるでしょうか、下がるでしょうか。

# %% tags=["drifts"]
from w2v_helpers import evaluate_analogies
from w2v_helpers.plots.curves import draw_bars

SIZES = [5000, 10_000, len(vectors)]
marks = [evaluate_analogies(vectors, TEST, restrict_vocab=size) for size in SIZES]
ACCURACY, COVERAGE = say("accuracy", "正解率"), say("coverage", "カバー率")
bars = {ACCURACY: [100 * m.score for m in marks], COVERAGE: [100 * m.coverage for m in marks]}
draw_bars(
    [say(f"{size:,} words", f"{size:,} 語") for size in SIZES], bars, say("share (%)", "割合（%）")
)

# %% tags=["claim"]
assert len(asked) == marks[0].covered and abs(quick - marks[0].score) < 0.13
assert marks[0].score > marks[1].score > marks[2].score and marks[0].score > 1.5 * marks[2].score
assert marks[0].coverage < 0.5 * marks[2].coverage
assert round(len(vectors) / 5000) == {"simplewiki": 10, "jawiki": 4}[CORPUS]

# %% [markdown] tags=["en"]
# It falls a long way, and not one vector has changed. **Coverage** is the share of the questions that were attempted. A small vocabulary attempts only the easy ones, about common words, and has fewer wrong answers to choose from. So an accuracy means nothing without its coverage.
#
# To compare with someone else's figure, copy their rules. gensim, the most widely used word2vec library, scored 49.4% on this corpus in our recorded run, marked on the 30,000 commonest words. (Its settings were ours, except that it kept words seen 5 times, where we ask for 10.)

# %% [markdown] tags=["ja"]
# ベクトルは 1 本も変えていないのに、大きく下がりました。全問題のうち解答した問題の割合を、**カバー率**と呼びます。語彙が小さいと、頻出語のやさしい問題だけが残り、誤答の候補も減ります。正解率は、カバー率と並べて初めて意味を持つのです。
#
# ほかの人の数値と比べるときは、採点の条件をそろえます。広く使われている word2vec のライブラリ gensim に同じコーパスを学習させ、頻度の上位 30,000 語で採点したところ、正解率は 16.6% でした。（設定はここと同じですが、最低出現回数だけは 10 回ではなく 5 回です。）

# %% tags=["drifts"]
like_for_like = evaluate_analogies(vectors, TEST, restrict_vocab=30_000)
print(f"{like_for_like.score:.1%}  ({COVERAGE} {like_for_like.coverage:.0%})")

# %% tags=["claim"]
assert abs(like_for_like.score - {"simplewiki": 0.494, "jawiki": 0.166}[CORPUS]) < 0.05

# %% [markdown] tags=["en"]
# Ours is within a few points of it.
#
# ## Second trap: one number for everything
#
# The test has sections, each about one relation. A line shows the **95% interval**: the range in which the accuracy would plausibly lie, had the test's authors picked other words of the same kind.

# %% [markdown] tags=["ja"]
# 私たちのベクトルとの差は、数ポイントです。（語彙が 30,000 語に満たず、誤答の候補が少ないぶん、こちらがやや有利です。）
#
# ## 落とし穴 2：すべてを 1 つの数にまとめる
#
# 問題集は、関係の種類ごとのセクションに分かれています。`capital` は国と首都、`family` は家族の男女、`verb-` で始まるものは動詞の活用です。横線は **95% 区間**で、同じ種類の別の単語で問題を作り直したときに、正解率がどの範囲に収まりそうかを表します。

# %% tags=["drifts"]
from w2v_helpers.plots.scores import draw_runs, draw_sections

result = marks[-1]
draw_sections(result)

# %% tags=["claim"]
_scores = [section.score for section in result.sections.values()]
assert max(_scores) > 3 * min(_scores)
_naive = 2 * 1.96 * np.sqrt(result.score * (1 - result.score) / result.covered)
assert result.interval[1] - result.interval[0] > max(3 * _naive, 0.06)

# %% [markdown] tags=["en"]
# The best relation scores several times what the worst does, so the total depends on how many questions of each kind there happen to be.
#
# The intervals are wide for so many questions. That is because a section is only a few dozen pairs of words, each asked against every other. One badly learned word spoils all its questions together.
#
# ## Third trap: help from the rules
#
# Your `analogy` refuses to answer `a`, `b` or `c`. In lesson 07 we saw, on four examples, that this matters. **Predict** the accuracy on the whole test without that rule.

# %% [markdown] tags=["ja"]
# 得意な関係と苦手な関係では、正解率が何倍も違います。全体の点数は、どの種類の問題がたまたま多いかで変わってしまいます。
#
# 問題数のわりに区間が広いのは、どのセクションも、数十組の単語のペアを総当たりで組み合わせたものだからです。うまく学習できなかった単語が 1 つあると、それを含む問題がまとめて不正解になります。
#
# ## 落とし穴 3：採点規則の手助け
#
# `analogy` は、`a`、`b`、`c` を答えの候補から外していました。この規則が効いていることは、レッスン 07 の 4 つの例で見たとおりです。規則をなくすと、問題集全体の正解率はどこまで下がるでしょうか。**予想してみましょう**。

# %% tags=["drifts"]
unaided = evaluate_analogies(vectors, TEST, exclude=False)
said_c = np.mean([answer.guess == answer.c for answer in unaided.answers])
print(f"{ACCURACY}: {result.score:.1%} → {unaided.score:.1%}")
print(say("the answer was c itself:", "c 自身を答えた割合:"), f"{said_c:.0%}")

# %% tags=["claim"]
assert unaided.score < {"simplewiki": 0.2, "jawiki": 0.05}[CORPUS] * result.score
assert 0.84 < said_c < 0.96

# %% [markdown] tags=["en"]
# Most of the mark is gone. About nine times in ten, the word nearest to $b - a + c$ is plain $c$.
#
# That raises a suspicion. If we hardly leave $c$, does the step $b - a$ do anything? A **baseline** is a method too simple to deserve credit, and here is one: take no step, and answer with the nearest neighbour of $c$. Putting $a$ in the place of $b$ does just that.

# %% [markdown] tags=["ja"]
# 正解は、ほぼ消えてしまいました。およそ 10 回に 9 回は、$b - a + c$ にいちばん近い単語が $c$ そのものなのです。
#
# そうなると、疑問がわきます。$c$ からほとんど動かないのなら、$b - a$ という矢印は役に立っているのでしょうか。こういうときは、わざと単純にした方法、つまり**ベースライン**と比べます。矢印を使わずに、$c$ の最近傍の単語を答えさせてみましょう。$b$ の代わりに $a$ を入れれば、矢印は 0 になります。

# %% tags=["drifts"]
no_step = evaluate_analogies(vectors, [(a, a, c, d) for a, b, c, d in questions])
print(f"b - a + c: {result.score:.1%}    c: {no_step.score:.1%}")

# %% tags=["claim", "en"]
assert 0.35 < no_step.score / result.score < 0.56 and 0.16 < no_step.score < 0.24

# %% tags=["claim", "ja"]
assert 0.65 < no_step.score / result.score < 1.1

# %% [markdown] tags=["en"]
# The step does real work: it roughly doubles the score. But the fair rival was never blind guessing. About a fifth of the questions need no analogy at all.
#
# ## Another kind of test: similarity
#
# People have rated pairs of words from 0 to 10. We sort the pairs by their rating, sort them again by cosine, and compare the two orders. **Spearman's correlation** is 1 if they are the same, and 0 if they are unrelated.
#
# WordSim-353 (Finkelstein et al.) asked how *related* two words are. SimLex-999 (Hill et al.) asked how *alike in meaning*. **Predict:** which suits our vectors?

# %% [markdown] tags=["ja"]
# 矢印を使わなくても、点数の大部分が取れてしまいました。「使う」の隣には、もともと「使っ」や「使い」があるからです。この大きさのコーパスでは、正解率を「ベクトルの足し算と引き算の成果」とは呼べません。比べる相手は、当てずっぽうではなくベースラインです。
#
# ## もう 1 つの評価：単語の類似度
#
# 単語のペアがどれだけ似ているかを、人が 0 から 10 で評定したデータがあります。ペアを評定値の順とコサイン類似度の順に並べ、2 つの順位を比べましょう。**スピアマンの順位相関**は、順位が完全に一致すれば 1、無関係なら 0 です。ここでは、Sakaizawa と Komachi の日本語単語類似度データセット（JWSD）を使います。結果は品詞ごとに表示され、最後の行が全体です。

# %% tags=["drifts"]
from w2v_helpers import evaluate_similarity

for name in RATINGS:
    rated = evaluate_similarity(vectors, name)
    print(rated, end="\n\n")

# %% [markdown] tags=["en"]
# Relatedness, by far. To see why, never stop at the number: read the mistakes. These are the pairs that SimLex's raters found unlike, and our vectors find closest. Each line starts with the rating, and then the cosine.

# %% [markdown] tags=["ja"]
# 相関は弱く、カバー率は 2 割に届きません。このデータには、まれな単語や、複数のトークンに分かれる表現が多いからです。動詞（verb）は数十ペアしか残らず、区間が広すぎて何も言えません。
#
# 数値を見たら、間違いの中身も読みましょう。人が「似ていない」と評定したペアを、コサイン類似度の高い順に並べます。

# %% tags=["drifts"]
unlike = sorted((pair for pair in rated.pairs if pair.human < 2.5), key=lambda pair: -pair.cosine)
for pair in unlike[:6]:
    print(f"{pair.human:4.1f}  {pair.cosine:.2f}  {pair.a} / {pair.b}")

# %% tags=["claim", "en"]
assert evaluate_similarity(vectors, "wordsim353").score > 0.65 and 0.2 < rated.score < 0.4
_opposites = {"wife", "winter", "south", "north", "easy", "short", "bottom", "sunset", "west"}
assert sum(pair.a in _opposites for pair in unlike[:6]) >= 3

# %% tags=["claim", "ja"]
assert 0.05 < rated.score < 0.35 and rated.coverage < 0.2
_verbs = rated.sections["verb"]
assert 20 <= _verbs.covered < 100 and _verbs.interval[1] - _verbs.interval[0] > 0.6

# %% [markdown] tags=["en"]
# Opposites, again and again. Neither test is wrong: they ask different things, and you should choose the one that resembles your own use.
#
# ## Which settings matter?
#
# An **ablation** changes one thing and keeps the rest. But training is random, so two runs differ even when *nothing* is changed. We therefore train each setting with three seeds. To afford that, we use 2 million words and 48 dimensions. The usual run has a window of 5, 5 negatives, and subsampling.
#
# **Predict** for each change below: better, worse, or lost in the noise?

# %% [markdown] tags=["ja"]
# 左の数が人の評定、右の数がコサイン類似度です。人は意味が同じかどうかを答え、ベクトルは使われ方が同じかどうかを答えています。ベンチマークは、自分の用途に近いものを選びましょう。
#
# ## どの設定が効くのか
#
# ほかの条件はそのままに、1 か所だけを変えて比べる実験を**アブレーション**と呼びます。ただし、学習には乱数を使うので、**何も変えなくても**結果は毎回違います。そこで、どの設定も 3 通りのシードで学習します。計算量を抑えるため、テキストは 200 万語、ベクトルは 48 次元にします。基準の設定は、ウィンドウサイズ 5、負例 5 個、サブサンプリング（間引き）ありです。
#
# 次の 4 つの変更で、正解率は上がるでしょうか、下がるでしょうか、それともばらつきに埋もれるでしょうか。**予想してみましょう**。

# %%
USUAL = say("usual", "基準")
CHANGES = {
    USUAL: {},
    say("window 2", "ウィンドウ 2"): {"window": 2},
    say("16 dimensions", "16 次元"): {"vector_size": 16},
    say("1 negative", "負例 1 個"): {"negative": 1},
    say("no subsampling", "間引きなし"): {"sample": 0},
}
SEEDS = [SEED, SEED + 1, SEED + 2]


# %%
def trial(change, seed):
    settings = {"vector_size": 48, "seed": seed} | change
    return course_vectors(CORPUS, 2_000_000, **settings)


models = {name: [trial(change, seed) for seed in SEEDS] for name, change in CHANGES.items()}

# %% tags=["drifts"]
trials = {name: [evaluate_analogies(run, TEST) for run in runs] for name, runs in models.items()}
scores = {name: [run.score for run in runs] for name, runs in trials.items()}
draw_runs(scores)

# %% [markdown] tags=["en"]
# All fifteen runs have the same vocabulary, and so the same questions. The grey band is what luck alone did to the usual setting. How far outside it must a row lie before we believe it?
#
# Take the $n$ scores of one setting. Their **variance** $s^2$ is the sum of their squared distances from their mean, divided by $n - 1$. The mean of $n$ runs is steadier than one run: its variance is $s^2 / n$. For a difference between two means, the variances add, and the root of that sum is the **standard error**. Welch's $t$ says how many standard errors apart the two means are:
#
# $$t = \frac{\text{mean}_1 - \text{mean}_2}{\sqrt{s_1^2 / n_1 + s_2^2 / n_2}}$$

# %% [markdown] tags=["ja"]
# 15 回の学習は語彙がすべて同じなので、解いた問題も同じです。灰色の帯は、基準の設定が偶然だけでばらついた範囲です。ここからどれだけ離れていれば、本物の差と言えるでしょうか。
#
# ある設定の点数が $n$ 個あるとします。平均との差を 2 乗して合計し、$n - 1$ で割ったものが**分散** $s^2$ です。$n$ 回の平均は 1 回の結果より安定していて、その分散は $s^2 / n$ になります。2 つの平均の差の分散は両者の和で、その平方根を**標準誤差**と呼びます。差が標準誤差の何倍かを表すのが、ウェルチの $t$ 値です。
#
# $$t = \frac{\text{mean}_1 - \text{mean}_2}{\sqrt{s_1^2 / n_1 + s_2^2 / n_2}}$$

# %% [markdown] tags=["en"]
# ### Exercise: `t_statistic`
#
# `scores` and `baseline` are arrays of scores, perhaps of different lengths. Return $t$, positive if `scores` is the better. For `[20, 26]` against `[9, 17]`, the means are 23 and 13 and the variances 18 and 32, so $t = 10 / \sqrt{9 + 16} = 2$.

# %% [markdown] tags=["ja"]
# ### 演習：`t_statistic`
#
# `scores` と `baseline` は点数の配列で、長さは同じとは限りません。`scores` のほうが高いときに正になるように、$t$ 値を返してください。たとえば `[20, 26]` と `[9, 17]` なら、平均は 23 と 13、分散は 18 と 32 なので、$t = 10 / \sqrt{9 + 16} = 2$ です。


# %% tags=["exercise"]
def t_statistic(scores, baseline):
    raise NotImplementedError


# %%
check(t_statistic)

# %%
# hint("t_statistic")
# solution("t_statistic")

# %%
t_statistic = use(t_statistic)

# %% tags=["drifts"]
for name in list(CHANGES)[1:]:
    gain = 100 * (np.mean(scores[name]) - np.mean(scores[USUAL]))
    t = t_statistic(scores[name], scores[USUAL])
    print(f"{gain:+5.1f}", say("points", "ポイント"), f" t = {t:+5.1f}  {name}")

# %% tags=["claim"]
assert np.isclose(t_statistic(np.array([20.0, 26]), np.array([9.0, 17])), 2)
assert len({run.covered for runs in trials.values() for run in runs}) == 1
_usual, *_changed = map(np.mean, scores.values())
_window, _size, _negative, _sample = np.array(_changed) - _usual
assert t_statistic(list(scores.values())[2], scores[USUAL]) < -4
assert _size < _negative < -0.02 and _negative < _window

# %% tags=["claim", "en"]
assert abs(_sample) < 0.03 and _window < 0
assert np.mean(scores[USUAL]) < 0.5 * result.score

# %% tags=["claim", "ja"]
assert _sample > 0.05 and abs(_window) < 0.6 * _sample

# %% [markdown] tags=["en"]
# With only three runs a side, luck alone often gives a $t$ of 1 or 2, so believe a difference only from about 4, of either sign. Sixteen dimensions are clearly too few, and one negative costs points too. The narrow window costs less, and subsampling hardly shows. The largest effect is not in the picture: with all the text and 100 dimensions, we scored over twice as much, on harder questions.
#
# "Hardly shows" is not "does nothing", though. Let the same fifteen models sit the other kind of test.

# %% [markdown] tags=["ja"]
# 3 回ずつの比較では、偶然だけでも $t$ は 1 や 2 になります。本物の差とみなす目安は、絶対値で 4 程度からです。16 次元は明らかに足りず、負例を 1 個に減らしても下がります。
#
# 意外なのは、サブサンプリングです。レッスン 07 で勧めた工夫なのに、**やめたほうが大きく上がりました**。ウィンドウの影響は、それに比べればわずかです。落とし穴 2 を思い出して、問題を意味（首都や家族）と文法（活用）に分けてみましょう。


# %% tags=["drifts", "en"]
related = [np.mean([evaluate_similarity(run).score for run in runs]) for runs in models.values()]
draw_bars(list(models), {"WordSim-353": np.round(related, 2)}, "correlation with WordSim-353")

# %% tags=["claim", "en"]
assert related[0] - related[1] > 0.03 and related[0] - related[4] > 0.02


# %% tags=["ja"]
def accuracy(runs, grammar):
    answers = [answer for run in runs for answer in run.answers]
    chosen = [a for a in answers if a.section.startswith(("verb", "adjective")) == grammar]
    return round(100 * np.mean([answer.correct for answer in chosen]), 1)


# %% tags=["drifts", "ja"]
KINDS = {"意味": False, "文法": True}
split = {kind: [accuracy(runs, KINDS[kind]) for runs in trials.values()] for kind in KINDS}
draw_bars(list(trials), split, f"{ACCURACY} (%)")

# %% tags=["claim", "ja"]
_meaning, _grammar = split.values()
assert _grammar[4] - _grammar[0] > 7 and abs(_meaning[4] - _meaning[0]) < 2.5

# %% [markdown] tags=["en"]
# Here the score falls without subsampling, and with the narrow window too. Subsampling and a wide window both bring more distant words into view, and those tell what a passage is about, which is what *related* means. A setting is not good or bad in itself, but for a purpose. (On Japanese text, switching subsampling off *raises* the analogy score a lot. The Japanese edition shows why.)
#
# ## Is Skip-gram better on rare words?
#
# It is often said. But benchmarks hold few rare words, and those are mostly place names, so we could not tell rareness from geography. We need words that differ in *nothing but* their count, and we can make them.
#
# Take a common word, and respell 5 of its occurrences, as in *air#5*. This **twin** is a rare word whose meaning we know exactly. We give 300 common words three twins each, seen 5, 20 and 80 times.

# %% [markdown] tags=["ja"]
# 間引きをやめて上がったのは、文法の問題だけでした。「使っ」と「使わ」の違いを教えてくれるのは、直後の「た」や「ない」です。サブサンプリングは、まさにそうした頻出語を間引いてしまいます。英語版の同じ実験では、間引きをやめても類推の点数はほとんど変わらず、類似度の成績は下がります。よい設定は、言語と目的によって変わるのです。
#
# ## まれな単語には Skip-gram が強いのか
#
# よく聞く説ですが、ベンチマークでは確かめにくい問題です。まれな単語は地名などに偏っていて、頻度の効果と単語の種類の効果を区別できないからです。必要なのは、**出現回数だけ**が違う単語です。それなら、自分で作れます。
#
# 頻出語を 1 つ選び、そのうち 5 か所だけを「活動#5」のように書き換えます。この**双子**は、意味が完全にわかっている、まれな単語です。300 個の頻出語に、出現回数が 5 回、20 回、80 回の双子を 1 つずつ作りましょう。

# %%
from collections import Counter

from w2v_helpers import load_corpus
from w2v_helpers.twins import plant_twins, twins_found

tokens = load_corpus(CORPUS, 1_000_000)
originals = [word for word, _ in Counter(tokens).most_common(500)[200:]]
COUNTS = [5, 20, 80]
print(*plant_twins(tokens, originals, COUNTS, SEED)[2000:2080])

# %% [markdown] tags=["en"]
# The model does not see spellings, so to it a twin is a stranger. After training, we ask which of the 300 originals is nearest to each twin. If it is the twin's own, the twin has been *found*.
#
# **Predict:** how many occurrences does each model need, to find half of the twins?

# %% [markdown] tags=["ja"]
# モデルはつづりを見ないので、双子も赤の他人として扱います。学習が終わったら、それぞれの双子に、元の 300 語のどれがいちばん近いかを調べます。自分の元の単語なら正解です。
#
# **予想してみましょう**。双子の半数が正解するには、それぞれのモデルで何回の出現が必要でしょうか。

# %%
from w2v_helpers import train


def find_twins(model, seed):
    text = plant_twins(tokens, originals, COUNTS, seed)
    learned = train([text], model=model, vector_size=48, sample=1e-4, alpha=0.05, seed=seed)
    return [100 * twins_found(learned, originals, count) for count in COUNTS]


MODELS = {"Skip-gram": "skipgram", "CBOW": "cbow"}
found = {name: np.array([find_twins(MODELS[name], seed) for seed in SEEDS]) for name in MODELS}

# %% tags=["drifts"]
means = {name: runs.mean(axis=0).round() for name, runs in found.items()}  # runs: (seeds, counts)
labels = [say(f"seen {count} times", f"出現 {count} 回") for count in COUNTS]
draw_bars(labels, means, say("twins found (%)", "正解した双子（%）"))

# %% tags=["drifts"]
for label, skipgram, cbow in zip(labels, found["Skip-gram"].T, found["CBOW"].T):
    print(f"{label}: t = {t_statistic(skipgram, cbow):+.0f}")

# %% tags=["claim"]
_gaps = means["Skip-gram"] - means["CBOW"]
assert _gaps[0] > 10 and _gaps[1] > 20 and 0 < _gaps[2] < _gaps[1] / 2
assert t_statistic(found["Skip-gram"][:, 1], found["CBOW"][:, 1]) > 4
assert means["Skip-gram"][0] < 45 and means["Skip-gram"][1] > 60
assert 25 < means["CBOW"][1] < 50 and means["CBOW"][2] > 80

# %% [markdown] tags=["en"]
# This time the textbook is right. From 20 occurrences Skip-gram finds most twins, and CBOW fewer than half. By 80, CBOW has nearly caught up. A likely reason is that CBOW averages a rare word with its neighbours, while Skip-gram makes it answer for each pair alone.
#
# Note the limits: one million words, five epochs, and one learning rate for both. Note too the first pair of bars. From 5 occurrences, *neither* model learns most words.
#
# ## Check yourself

# %% [markdown] tags=["ja"]
# 今回は、通説どおりでした。出現が 20 回のとき、Skip-gram では過半数の双子が正解しますが、CBOW では半数に届きません。80 回になると、CBOW もほぼ追いつきます。CBOW ではまれな単語がまわりの単語と平均されるのに対し、Skip-gram ではその単語だけで各ペアを予測することが、理由として考えられます。
#
# ただし、これは 100 万語、5 エポック、共通の学習率という条件での結果です。グラフの左端にも注目してください。5 回しか現れない単語の多くは、**どちらのモデルでも**学習できていません。
#
# ## 理解度チェック

# %%
from w2v_helpers.widgets import quiz

quiz("08")

# %%
progress()

# %% [markdown] tags=["en"]
# ## Recap
#
# - Report an accuracy with its coverage, its interval and its rules, and compare it with a baseline.
# - Look at the sections and read the mistakes: a total hides what was gained and what was lost.
# - Train several seeds before you believe a difference.
# - Skip-gram needs fewer occurrences of a word than CBOW, but a handful is too few for either.
#
# All this was Wikipedia, for which somebody had written a test. The text that you care about is probably smaller and messier, and has no benchmark. **Can I do this on my own text?** That is lesson 09.

# %% [markdown] tags=["ja"]
# ## まとめ
#
# - 正解率は、カバー率、区間、採点の規則とともに報告し、ベースラインと比べます。
# - 合計点は、得たものと失ったものを隠します。セクションごとの結果と、間違いの中身を見ましょう。
# - 差を信じる前に、シードを変えて何度か学習します。
# - Skip-gram は CBOW より少ない出現回数で単語を学習できます。それでも、数回では足りません。
#
# ここまでは、問題集のそろった Wikipedia での話でした。みなさんが本当に調べたいテキストは、もっと小さく、雑然としていて、ベンチマークもないはずです。**自分のテキストでも、同じことができるのでしょうか**。それがレッスン 09 のテーマです。
