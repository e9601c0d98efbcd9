# %% [markdown] tags=["en"]
# # 05 Training: from one update to word vectors
#
# We have a model, and we know that one small step against the gradient lowers its loss. How do we train it on a whole text? And do the vectors then *mean* anything?
#
# In this lesson (about 60 minutes) you will:
#
# - deal examples into shuffled batches with `Dataset` and `DataLoader`;
# - write the training loop, and read a loss curve;
# - choose a learning rate, and watch words sort themselves by meaning.

# %% [markdown] tags=["ja"]
# # 05 学習：1 回の更新から単語ベクトルへ
#
# モデルができ、勾配と逆向きに重みを少し動かせば損失が下がることもわかりました。では、文章全体で学習するにはどうすればよいのでしょうか。そして、学習したベクトルは本当に「意味」を持つのでしょうか。
#
# このレッスン（約 60 分）の目標は 3 つです。
#
# - `Dataset` と `DataLoader` で、サンプルをシャッフルしてバッチに分ける。
# - 学習ループを書き、学習曲線を読む。
# - 学習率を選び、単語が意味ごとに集まっていく様子を見る。

# %%
import numpy as np
import torch
import torch.nn.functional as F
from torch.utils.data import DataLoader, Dataset

from w2v_helpers import check, hint, progress, solution, use
from w2v_helpers.language import say

SEED = 0

# %% [markdown] tags=["en"]
# ## Examples, one at a time
#
# We start from what earlier lessons built: the toy sentence as ids, cut into `contexts` of shape `(N, C)` and `targets` of shape `(N,)`. That is $N = 6$ examples, each with $C = 2$ context words. (`say`, imported above, picks the English or the Japanese of a label.)

# %% [markdown] tags=["ja"]
# ## サンプルを 1 つずつ取り出す
#
# これまでに作った関数から始めます。おなじみの例文を ID の列に直し、形状 `(N, C)` の `contexts` と形状 `(N,)` の `targets` に切り分けます。サンプルは $N = 6$ 個、コンテキストはそれぞれ $C = 2$ 語です。（上で読み込んだ `say` は、図のラベルを英語と日本語から選ぶ関数です。）

# %%
from w2v_helpers import SimpleCBOW, create_contexts_target, preprocess

corpus, word_to_id, id_to_word = preprocess("You say goodbye and I say hello.")
contexts, targets = create_contexts_target(corpus, window_size=1)
contexts.shape, targets.shape

# %% [markdown] tags=["en"]
# Six examples fit into one matrix product. Ten million do not, and we would not want to read them all just to take one step. So we update after every few examples, a **mini-batch**.
#
# Torch splits this job in two. A **`Dataset`** answers two questions: "how many examples have you?" and "what is example `i`?". Python asks them through two specially named methods: `len(dataset)` calls `__len__`, and `dataset[i]` calls `__getitem__`.

# %% [markdown] tags=["ja"]
# サンプルが 6 個なら、1 回の行列積で済みます。しかし 1,000 万個ではそうはいきませんし、1 歩進むたびに全部を読むのも無駄です。そこで、少数のサンプルごとに重みを更新します。このひとまとまりが**ミニバッチ**です。
#
# torch はこの仕事を 2 つに分けています。まず **`Dataset`** が「サンプルはいくつあるか」「`i` 番目のサンプルは何か」という 2 つの質問に答えます。Python では、`len(dataset)` と書くと `__len__` メソッドが、`dataset[i]` と書くと `__getitem__` メソッドが呼ばれます。

# %% [markdown] tags=["en"]
# ### Exercise: `CBOWDataset`
#
# Write a `Dataset` that is made from the arrays `contexts` `(N, C)` and `targets` `(N,)`. Its length is $N$, and its item `i` is the pair `(context, target)`: row `i` of `contexts`, and entry `i` of `targets`.
#
# Both are ids, so they must be integers. `torch.as_tensor(array, dtype=torch.long)` makes a tensor of integers.

# %% [markdown] tags=["ja"]
# ### 演習：`CBOWDataset`
#
# 配列 `contexts` `(N, C)` と `targets` `(N,)` を受け取る `Dataset` を書いてください。長さは $N$ で、`i` 番目の要素は `contexts` の `i` 行目と `targets` の `i` 番目の組 `(context, target)` です。
#
# どちらも ID なので、整数でなければなりません。整数のテンソルは `torch.as_tensor(array, dtype=torch.long)` で作れます。


# %% tags=["exercise"]
class CBOWDataset(Dataset):
    def __init__(self, contexts, targets):
        raise NotImplementedError

    def __len__(self):
        raise NotImplementedError

    def __getitem__(self, i):
        raise NotImplementedError


# %%
check(CBOWDataset)

# %%
# hint("CBOWDataset")
# solution("CBOWDataset")

# %%
CBOWDataset = use(CBOWDataset)
dataset = CBOWDataset(contexts, targets)
len(dataset), dataset[0]

# %% [markdown] tags=["en"]
# ## Batches, shuffled
#
# A **`DataLoader`** does the rest. It asks the dataset for a few examples, stacks them, and hands them over as one batch. One pass through all the examples is an **epoch**: here, three batches of two.

# %% [markdown] tags=["ja"]
# ## シャッフルしてバッチに分ける
#
# 残りの仕事は **`DataLoader`** が引き受けます。データセットからサンプルをいくつか取り出し、積み重ねて 1 つのバッチにします。全サンプルを一巡することを**エポック**と呼びます。ここでは、2 個ずつのバッチ 3 つで 1 エポックです。

# %%
torch.manual_seed(SEED)
loader = DataLoader(dataset, batch_size=2, shuffle=True)
for batch_contexts, batch_targets in loader:
    print("contexts", batch_contexts.tolist(), " targets", batch_targets.tolist())

# %% tags=["claim"]
assert len(dataset) == 6 and len(loader) == 3

# %% [markdown] tags=["en"]
# Why shuffle? Real text stays on one subject for pages. Read in order, a thousand updates about football would be followed by a thousand about volcanoes, each run undoing some of the last. Shuffled, every batch is a fair sample of the whole. The loader deals afresh in each epoch, as we can see by giving it the plain numbers 0 to 5.

# %% [markdown] tags=["ja"]
# なぜシャッフルするのでしょうか。実際の文章では、同じ話題が何ページも続きます。順番どおりに読むと、サッカーの話で 1,000 回更新した後に火山の話で 1,000 回更新することになり、前に学んだことが崩れていきます。シャッフルすれば、どのバッチも全体から偏りなく選んだ標本になります。`DataLoader` に 0 から 5 までの番号を渡して、エポックごとに配り直される様子を見てみましょう。

# %%
from w2v_helpers.plots.training import draw_epochs

numbers = DataLoader(range(6), batch_size=2, shuffle=True)
draw_epochs([[batch.tolist() for batch in numbers] for epoch in range(3)])

# %% [markdown] tags=["en"]
# ## The device
#
# A tensor lives on a **device**: the CPU, or a graphics card (GPU), which torch calls `"cuda"`. A model and its input must be on the same one, and `.to(device)` moves either. We take a GPU if there is one; nothing in this course needs it.
#
# Other code often gives `DataLoader` a `num_workers`, to load in other processes. Leave it out. Our examples are already in memory, and on Windows and macOS those processes cannot see a class defined in a notebook.

# %% [markdown] tags=["ja"]
# ## デバイス
#
# テンソルは CPU か GPU のどちらかに置かれます。この置き場所を**デバイス**と呼び、torch では GPU を `"cuda"` と書きます。モデルと入力は同じデバイスになければならず、どちらも `.to(device)` で移せます。GPU があれば使いますが、なくてもこの講座はすべて動きます。
#
# ほかの教材では、`DataLoader` に `num_workers` を指定して別プロセスで読み込むことがありますが、ここでは指定しません。サンプルはすでにメモリ上にありますし、Windows と macOS では、ノートブックで定義したクラスが別プロセスから見えないからです。

# %%
device = "cuda" if torch.cuda.is_available() else "cpu"


def new_model(vocab_size):
    torch.manual_seed(SEED)  # the same random start every time, for fair comparisons
    return SimpleCBOW(vocab_size, embedding_size=10).to(device)


# %% [markdown] tags=["en"]
# ## The loop
#
# In lesson 03 we updated by hand: from each table we subtracted its gradient, times the **learning rate**. In lesson 04 an optimiser did that for us. Now that the batches are random, it earns its name: **stochastic gradient descent** (SGD). Here again are the four calls of one update:
#
# | call | what it does |
# |---|---|
# | `loss = F.cross_entropy(scores, targets)` | softmax, then the batch's mean loss |
# | `optimizer.zero_grad()` | forgets the last batch's gradients |
# | `loss.backward()` | *adds* this batch's gradient to each weight's `.grad` |
# | `optimizer.step()` | moves each weight against its `.grad` |

# %% [markdown] tags=["ja"]
# ## 学習ループ
#
# レッスン 03 では、重みから「**学習率** × 勾配」を引くという更新を手で行いました。レッスン 04 では、それをオプティマイザに任せました。今回はバッチをランダムに選ぶので、名実ともに**確率的勾配降下法**（SGD）です。1 回の更新の 4 行を、おさらいしておきます。
#
# | コード | すること |
# |---|---|
# | `loss = F.cross_entropy(scores, targets)` | ソフトマックスを通し、バッチの平均損失を求める |
# | `optimizer.zero_grad()` | 前のバッチの勾配を消す |
# | `loss.backward()` | このバッチの勾配を、各重みの `.grad` に**足す** |
# | `optimizer.step()` | 各重みを `.grad` と逆向きに動かす |

# %% [markdown] tags=["en"]
# ### Exercise: `train_epoch`
#
# Go once through `loader`, and make one update for each batch `(contexts, targets)`. Return the mean loss **per example**, as a float. The last batch may be smaller than the others, so weight each batch's loss by its size.
#
# `model(contexts)` gives the scores, and `loss.item()` turns a loss into a float. Move both tensors of a batch to the model's device, which the first line finds for you.

# %% [markdown] tags=["ja"]
# ### 演習：`train_epoch`
#
# `loader` を一巡し、バッチ `(contexts, targets)` ごとに 1 回ずつ重みを更新してください。戻り値は、**サンプル 1 個あたり**の平均損失（float）です。最後のバッチはほかより小さいことがあるので、各バッチの損失をその大きさで重み付けします。
#
# スコアは `model(contexts)` で求まり、損失は `loss.item()` で float になります。バッチの 2 つのテンソルは、モデルと同じデバイスに移してください。デバイスは 1 行目で調べてあります。


# %% tags=["exercise"]
def train_epoch(model, loader, optimizer):
    device = next(model.parameters()).device
    raise NotImplementedError


# %%
check(train_epoch)

# %%
# hint("train_epoch")
# solution("train_epoch")

# %%
train_epoch = use(train_epoch)

# %% [markdown] tags=["en"]
# Now train: 10 dimensions, SGD at a rate of 0.01, batches of 2, 100 epochs. We keep a copy of `W_in` first, to see later how far it moved. The loss after each epoch makes the **loss curve**, the first thing to look at in any training run. Its dotted line is $\ln V$, the loss of a model that gives all $V = 7$ words the same probability.

# %% [markdown] tags=["ja"]
# では学習しましょう。10 次元、学習率 0.01 の SGD、バッチサイズ 2 で 100 エポックです。どれだけ動いたかを後で見るために、学習前の `W_in` を控えておきます。エポックごとの損失を並べた**学習曲線**は、どんな学習でも最初に見るべき図です。点線の $\ln V$ は、$V = 7$ 個の単語すべてに同じ確率を与えたときの損失です。

# %%
from w2v_helpers import input_vectors

model = new_model(len(word_to_id))
before = input_vectors(model)  # a copy of W_in, (V, D)
optimizer = torch.optim.SGD(model.parameters(), lr=0.01)
losses = [train_epoch(model, loader, optimizer) for epoch in range(100)]

# %% tags=["drifts"]
from w2v_helpers.plots.curves import draw_curves

EPOCH, LOSS = say("epoch", "エポック"), say("loss", "損失")
draw_curves({"SGD": losses}, EPOCH, LOSS, levels={"ln V": np.log(7)})

# %% tags=["claim"]
assert abs(losses[0] - np.log(7)) < 0.4 and losses[-1] < 0.8 * losses[0]

# %% [markdown] tags=["en"]
# ## The weights are the product
#
# The loss started near blind guessing and fell steadily. Yet nobody needs a machine that fills blanks in this sentence. **Prediction is a pretext**: we will throw the predictions away and keep `W_in`, whose rows are the word vectors.
#
# **Predict:** `W_in` began as random numbers. After 100 epochs, how much of that random start is left?

# %% [markdown] tags=["ja"]
# ## ほしいのは予測ではなく重み
#
# 損失は当てずっぽうに近い値から始まり、着実に下がりました。とはいえ、この例文の穴埋めができる機械がほしいわけではありません。**予測は手段にすぎません**。予測結果は捨てて、`W_in` だけを残します。その各行が単語ベクトルです。
#
# **予想**してください。`W_in` の初期値は乱数でした。100 エポックの後、その乱数はどれくらい残っているでしょうか。

# %% tags=["drifts"]
from w2v_helpers.plots.training import draw_before_after

after = input_vectors(model)
draw_before_after(before, after, list(word_to_id))

# %% tags=["drifts"]
from w2v_helpers import cosine_similarity

{word: round(cosine_similarity(before[i], after[i]), 3) for word, i in word_to_id.items()}

# %% tags=["claim"]
assert min(cosine_similarity(b, a) for b, a in zip(before, after)) > 0.95

# %% [markdown] tags=["en"]
# Nearly all of it. Every vector still has a cosine above 0.95 with its own random start, so any "similarity" between these words is an accident of the seed. A falling loss does not prove that the vectors are good.
#
# More epochs would not rescue this. Meaning comes from seeing a word in many contexts, and eight tokens do not have them. We need more text.

# %% [markdown] tags=["ja"]
# ほとんどそのまま残っています。どのベクトルも、初期値とのコサイン類似度が 0.95 を超えています。つまり、ここで単語どうしの「類似度」を測っても、乱数の偶然を見ているだけです。損失が下がったからといって、よいベクトルができたとは限りません。
#
# エポックを増やしても解決しません。意味は、単語をさまざまなコンテキストで見て初めてわかるものですが、8 トークンではコンテキストが少なすぎます。必要なのは、もっと多くの文章です。

# %% [markdown] tags=["en"]
# ## A small world
#
# Before real text, we go back to lesson 01's small world, whose right answers we know. It is 1,500 random sentences, whose subjects are 32 words in five categories: animals, food, drinks, places and people. Words of one category fill the same gaps. The model sees only the sentences, never the categories.

# %% [markdown] tags=["ja"]
# ## 小さな世界
#
# 本物の文章に進む前に、正解がわかっている、レッスン 01 の「小さな世界」で試します。動物・食べ物・飲み物・都市・人の 5 カテゴリ、計 32 語についてランダムに作った 1,500 文です。同じカテゴリの単語は、同じ形の文の同じ位置に現れます。モデルが見るのは文だけで、カテゴリは教えません。

# %%
from w2v_helpers import small_world

world = small_world()
print(*world.text.splitlines()[:5], sep="\n")

# %%
corpus, word_to_id, id_to_word = preprocess(world.text)
words, V = list(word_to_id), len(word_to_id)
contexts, targets = create_contexts_target(corpus, window_size=2)
loader = DataLoader(CBOWDataset(contexts, targets), batch_size=64, shuffle=True)
V, contexts.shape

# %% tags=["claim"]
assert len(world.text.splitlines()) == 1500
assert len(world.categories) == 32 and len(set(world.categories.values())) == 5

# %% [markdown] tags=["en"]
# ## The learning rate
#
# No setting matters more than the size of the step. `run` trains a new model for 12 epochs and returns its losses.
#
# **Predict:** which of the rates 0.01, 0.1 and 1 does best? What will 100 do?

# %% [markdown] tags=["ja"]
# ## 学習率
#
# 学習の設定でいちばん大切なのは、1 歩の大きさです。次の `run` は、新しいモデルを 12 エポック学習して、損失のリストを返します。
#
# **予想**してください。学習率 0.01、0.1、1 のうち、どれがいちばんよいでしょうか。100 にするとどうなるでしょうか。


# %%
def run(lr):
    model = new_model(V)
    optimizer = torch.optim.SGD(model.parameters(), lr=lr)
    return [train_epoch(model, loader, optimizer) for epoch in range(12)]


# %% tags=["drifts"]
curves = {f"SGD {lr}": run(lr) for lr in (0.01, 0.1, 1)}
draw_curves(curves, EPOCH, LOSS, levels={"ln V": np.log(V)})

# %% tags=["drifts"]
try:
    run(100)
except ValueError as error:
    print(error)

# %% tags=["claim"]
assert curves["SGD 1"][-1] < curves["SGD 0.1"][-1] < curves["SGD 0.01"][-1]
assert curves["SGD 0.01"][-1] > 0.8 * np.log(V)
try:
    run(100)
except ValueError as _error:
    assert "nan" in str(_error) or "inf" in str(_error)
else:
    raise AssertionError("a rate of 100 did not blow up")

# %% [markdown] tags=["en"]
# At 0.01, the toy run's rate, the model crawls. At 1 it learns in a few epochs. At 100 each step overshoots further than the last, until the numbers overflow and the loss is `nan`, "not a number". Try rates a factor of ten apart, and take a large one that stays stable.
#
# ### Letting the rate fall
#
# Large steps cover ground, but each follows one noisy batch, so the weights keep jittering round the best place. Word2vec starts large and lowers the rate in a straight line to nearly zero. In torch a **scheduler** does that. We start from 10, between the 1 that worked and the 100 that blew up, and compare with a rate that stays at 10.

# %% [markdown] tags=["ja"]
# 例文で使った 0.01 では、なかなか進みません。1 なら数エポックで学習できます。100 では、更新のたびに前回より大きく行き過ぎ、やがて数値があふれて、損失が `nan`（非数）になります。学習率は 10 倍ずつ変えて試し、安定して動く範囲で大きめの値を選びましょう。
#
# ### 学習率を下げていく
#
# 歩幅が大きいと速く進めますが、バッチごとの勾配にはばらつきがあるので、重みは最適な値のまわりで揺れ続けます。そこで word2vec は、学習率を大きな値から始めて、ほぼ 0 まで直線的に下げます。torch では**スケジューラ**がこの役を担います。うまくいった 1 と発散した 100 の間を取って 10 から始め、10 のまま変えない場合と比べてみましょう。

# %%
model = new_model(V)
optimizer = torch.optim.SGD(model.parameters(), lr=10)
scheduler = torch.optim.lr_scheduler.LinearLR(optimizer, 1.0, 0.0, total_iters=12)
falling = []
for _epoch in range(12):
    falling.append(train_epoch(model, loader, optimizer))
    scheduler.step()  # from 1.0 times the rate towards 0.0 times, in 12 steps

# %% tags=["drifts"]
constant = run(10)
curves_from_2 = {"SGD 10": constant[1:], "SGD 10 → 0": falling[1:]}
draw_curves(curves_from_2, EPOCH, LOSS, x=range(2, 13))

# %% tags=["claim"]
assert falling[-1] < constant[-1] - 0.03

# %% [markdown] tags=["en"]
# We left out the first epoch, to see the rest from close up. The constant rate stalls, and the falling one settles lower.
#
# ### Adam
#
# One trouble remains. A rare word's row gets a gradient only now and then, a common word's in every batch, and no single rate suits both. **Adam** gives each weight a step size of its own: it divides the gradient by the recent typical size of that weight's gradients. Its rates are therefore on another scale, usually 0.001 to 0.03. This time we save `W_in` at the start of every epoch.

# %% [markdown] tags=["ja"]
# 違いが見やすいように、最初のエポックは省きました。学習率が一定だと途中で足踏みしますが、下げていくと、より低い損失に落ち着きます。
#
# ### Adam
#
# もう 1 つ問題があります。頻出語の行には毎回のように勾配が届きますが、まれな単語の行にはたまにしか届きません。両方にちょうどよい学習率はないのです。**Adam** は、勾配を「その重みの最近の勾配の典型的な大きさ」で割ることで、重みごとに歩幅を調整します。そのため学習率の尺度が SGD とは異なり、ふつうは 0.001〜0.03 を使います。今回は、各エポックの開始時に `W_in` を記録しておきます。

# %%
model = new_model(V)
optimizer = torch.optim.Adam(model.parameters(), lr=0.02)
snapshots, losses = [], []
for _epoch in range(20):
    snapshots.append(input_vectors(model))
    losses.append(train_epoch(model, loader, optimizer))

# %% tags=["drifts"]
curves = {"SGD 1": curves["SGD 1"], "SGD 10 → 0": falling, "Adam 0.02": losses[:12]}
draw_curves(curves, EPOCH, LOSS)

# %% tags=["claim"]
assert losses[11] < curves["SGD 1"][-1] and abs(losses[11] - falling[-1]) < 0.06
assert losses[-1] > 0.3

# %% [markdown] tags=["en"]
# At an everyday rate, Adam ends about level with the SGD that we tuned by hand. The loss levels off above zero, and it should: in *a furry ___ runs away* any of six animals is right, so no model can be sure.
#
# ## Did it learn meaning?
#
# We cannot draw 10 dimensions. The map below uses lesson 01's SVD to keep the two directions in which the vectors differ most. The colours are the true categories, which the model never saw. First, the random start:

# %% [markdown] tags=["ja"]
# Adam は、ありふれた学習率のままで、手で調整した SGD とほぼ同じところまで到達しました。損失は 0 まで下がらずに横ばいになりますが、それで正常です。「毛深い ＿ が 走る」には 6 種類の動物のどれが入ってもよいので、どんなモデルでも言い当てられません。
#
# ## 意味は学べたのか
#
# 10 次元はそのままでは描けません。次の地図は、レッスン 01 の SVD を使って、ベクトルの違いがいちばん大きい 2 方向だけを残したものです。色は正解のカテゴリで、モデルには見せていません。まずは学習前です。

# %% tags=["drifts"]
from w2v_helpers.plots.maps import draw_map

draw_map(snapshots[0], words, world.categories)

# %% [markdown] tags=["en"]
# And after training:

# %% [markdown] tags=["ja"]
# そして、学習後です。

# %% tags=["drifts"]
W_in = input_vectors(model)
draw_map(W_in, words, world.categories)

# %% [markdown] tags=["en"]
# The categories have found each other. Nobody said that a cat is like a dog. But both must help to predict the same neighbours, and the easiest way to give the same scores is to have similar rows. Play the film to watch it happen. (Each frame's loss is the mean over the epoch that follows it.)

# %% [markdown] tags=["ja"]
# 同じカテゴリの単語が集まりました。猫と犬が似ているとは、誰も教えていません。しかし、どちらも同じ単語の予測に使われます。同じスコアを出すいちばん簡単な方法は、似たベクトルを持つことなのです。その過程を再生してみましょう。（各コマの損失は、その直後のエポックの平均です。）

# %% tags=["drifts"]
from w2v_helpers.widgets import film_widget

film_widget(np.array(snapshots), losses, words, world.categories)

# %% [markdown] tags=["en"]
# A flat map can mislead, so let us count in all 10 dimensions. `WordVectors` pairs the words with their rows, and `most_similar` ranks the other words by cosine similarity. The first is the **nearest neighbour**: the word with the most similar vector, not one that stands next to it in the text. For how many of the 32 words is the nearest neighbour in the right category?

# %% [markdown] tags=["ja"]
# 2 次元の地図は見かけにだまされることもあるので、10 次元のまま数えてみます。`WordVectors` は単語とベクトルを対応づけるクラスで、`most_similar` はほかの単語をコサイン類似度の高い順に返します。その先頭、つまりベクトルがいちばん似ている単語を**最近傍**と呼びます。32 語のうち、最近傍が同じカテゴリなのは何語でしょうか。

# %%
from w2v_helpers import WordVectors


def right_neighbours(table):
    vectors = WordVectors(words, table)
    nearest = {word: vectors.most_similar(word, topn=1)[0][0] for word in world.categories}
    return sum(world.categories.get(nearest[word]) == world.categories[word] for word in nearest)


# %% tags=["drifts"]
right_neighbours(snapshots[0]), right_neighbours(W_in)

# %% tags=["claim"]
assert right_neighbours(snapshots[0]) <= 8 and right_neighbours(W_in) >= 28

# %% [markdown] tags=["en"]
# Almost none before, and all or nearly all after.
#
# We planted something else, too. The eight people differ in gender and in role, and each difference shows in sentences of its own. If the model has given gender a *direction*, then the step from *man* to *woman*, taken from *king*, should land near *queen*. `analogy(a, b, c)` finds the word nearest to $b - a + c$, leaving out those three.

# %% [markdown] tags=["ja"]
# 学習前はほとんど外れですが、学習後はすべて、あるいはほぼすべてが正解です。
#
# 実は、もう 1 つ仕掛けがあります。「人」の 8 語には性別と立場の違いがあり、それぞれが別々の文に表れるようにしてあります。モデルが性別を 1 つの**方向**として学んでいれば、「男」から「女」への移動を「王」に足すと、「女王」の近くに着くはずです。これを**類推**（アナロジー）と呼びます。`analogy(a, b, c)` は、この 3 語を除いて $b - a + c$ にいちばん近い単語を探します。

# %% tags=["drifts"]
vectors = WordVectors(words, W_in)
for a, b, c, _ in world.analogies[:3]:
    print(f"{c} - {a} + {b} = {vectors.analogy(a, b, c, topn=1)[0][0]}")

# %% tags=["claim"]
assert sum(vectors.analogy(a, b, c, topn=1)[0][0] == d for a, b, c, d in world.analogies) >= 8

# %% [markdown] tags=["en"]
# ### `W_in`, `W_out` or both?
#
# `W_out` also has one vector for each word: the one that scores it as a target. Is that a word vector too? And what about the sum of the two?

# %% [markdown] tags=["ja"]
# ### `W_in` か、`W_out` か、両方か
#
# `W_out` にも単語ごとのベクトルがあります。その単語がターゲットかどうかのスコアを出すためのベクトルです。これも単語ベクトルとして使えるのでしょうか。2 つの和はどうでしょう。

# %% tags=["drifts"]
from w2v_helpers import output_vectors

W_out = output_vectors(model)  # one row for each word, (V, D)
tables = {"W_in": W_in, "W_out": W_out, "W_in + W_out": W_in + W_out}
{name: right_neighbours(table) for name, table in tables.items()}

# %% tags=["claim"]
assert right_neighbours(W_out) >= max(30, right_neighbours(W_in))
assert right_neighbours(W_in + W_out) >= 22

# %% [markdown] tags=["en"]
# All three carry the categories, and in this small world `W_out` does at least as well as `W_in`. Keeping `W_in` is word2vec's custom, not a law; GloVe adds its two tables. We follow the custom, so that our vectors compare with everyone else's.
#
# ## Find the bug
#
# Training bugs rarely raise an error. They just give worse vectors, and the loss curve is your only witness. This function makes one update, and has one bug.

# %% [markdown] tags=["ja"]
# どれもカテゴリをとらえていて、この小さな世界では `W_out` も `W_in` に劣りません。`W_in` を使うのは word2vec の慣習であって、決まりではないのです。たとえば GloVe は 2 つの和を使います。この講座では、ほかの人の結果と比べられるように慣習に従います。
#
# ## バグを探す
#
# 学習のバグは、めったにエラーを出しません。黙ってベクトルの質を下げるだけなので、手がかりは学習曲線しかありません。次の関数は重みを 1 回更新しますが、バグが 1 つあります。


# %% tags=["exercise"]
def training_step(model, contexts, targets, optimizer):
    loss = F.cross_entropy(model(contexts), targets)
    loss.backward()
    optimizer.step()
    return loss.item()


# %%
def step_losses(step):
    model = new_model(V)
    optimizer = torch.optim.SGD(model.parameters(), lr=0.3)
    batches = [batch for epoch in range(3) for batch in loader]
    return [step(model, c.to(device), t.to(device), optimizer) for c, t in batches]


# %% tags=["drifts"]
import w2v_helpers

suspect, healthy = step_losses(training_step), step_losses(w2v_helpers.training_step)
curves = {"training_step": suspect, say("a healthy run", "正常な学習"): healthy}
draw_curves(curves, say("update", "更新回数"), say("loss (log scale)", "損失（対数目盛）"), log="y")

# %% tags=["claim"]
if check(training_step).passed:
    assert np.allclose(suspect, healthy, atol=1e-3)
else:
    assert np.mean(suspect[20:30]) < np.mean(healthy[20:30])
    assert np.mean(suspect[-20:]) > 2 * np.mean(healthy[-20:])

# %% [markdown] tags=["en"]
# ### Exercise: `training_step`
#
# With the bug, the loss first falls *faster* than it should, and then climbs, as if the model could not stop. What would make every step carry on in the direction of the earlier ones? Repair the function above, which should make one update and return its loss as a float. Then run the cells again: the two curves should coincide.

# %% [markdown] tags=["ja"]
# ### 演習：`training_step`
#
# バグがあると、損失は最初こそ正常な場合より**速く**下がりますが、止まれなくなったかのように上がっていきます。毎回の更新が、それまでの更新の勢いを引きずってしまうのはなぜでしょうか。重みを 1 回更新して損失を float で返すように、上の関数を直してください。直してからセルを実行し直すと、2 本の曲線が重なります。

# %%
check(training_step)

# %%
# hint("training_step")
# solution("training_step")

# %% [markdown] tags=["en"]
# ## From a blank cell
#
# You have now seen every part. Here is a passage to put them together on.

# %% [markdown] tags=["ja"]
# ## 白紙から書く
#
# これで部品はすべてそろいました。次の文章を使って、自分で組み立ててみましょう。

# %%
from w2v_helpers import passage

print(passage())

# %% [markdown] tags=["en"]
# ### Exercise: `learn_vectors`
#
# Write `learn_vectors(text, epochs)`, without looking back if you can. It turns the text into ids, and trains a new `SimpleCBOW` of **10 dimensions** for `epochs` epochs, with a **window of 2**, shuffled **batches of 10**, and **Adam at 0.03**. It returns `(model, word_to_id)`.
#
# Use `preprocess`, `create_contexts_target`, `CBOWDataset`, `DataLoader` and `train_epoch`. Set no seed inside it, and so do not call `new_model`: we will want different random starts.

# %% [markdown] tags=["ja"]
# ### 演習：`learn_vectors`
#
# できれば前を見返さずに、`learn_vectors(text, epochs)` を書いてください。文章を ID に直し、**10 次元**の新しい `SimpleCBOW` を `epochs` エポック学習します。**ウィンドウサイズは 2**、**バッチサイズは 10**（シャッフルあり）、オプティマイザは**学習率 0.03 の Adam** です。戻り値は `(model, word_to_id)` とします。
#
# `preprocess`、`create_contexts_target`、`CBOWDataset`、`DataLoader`、`train_epoch` を使ってかまいません。あとで初期値を変えて試すので、関数の中ではシードを固定しないでください（`new_model` も使いません）。


# %% tags=["exercise"]
def learn_vectors(text, epochs):
    raise NotImplementedError


# %%
check(learn_vectors)

# %%
# hint("learn_vectors")
# solution("learn_vectors")

# %%
learn_vectors = use(learn_vectors)

# %% [markdown] tags=["en"]
# The passage has a little over a hundred tokens. Can we trust what it teaches? A simple test is to train three times, from different random starts, and compare the neighbours of one word.

# %% [markdown] tags=["ja"]
# この文章は 100 トークンあまりです。そこから学んだ結果は信用できるでしょうか。簡単な確かめ方があります。初期値を変えて 3 回学習し、「猫」に近い単語を比べるのです。

# %% tags=["drifts"]
for seed in (SEED, SEED + 1, SEED + 2):
    torch.manual_seed(seed)
    model, word_to_id = learn_vectors(passage(), epochs=50)
    vectors = WordVectors(list(word_to_id), input_vectors(model))
    print([word for word, _ in vectors.most_similar(say("cat", "猫"), topn=5)])

# %% tags=["claim"]
assert 100 < len(preprocess(passage())[0]) < 140
_lists = []
for _seed in (SEED, SEED + 1, SEED + 2):
    torch.manual_seed(_seed)
    _model, _ids = learn_vectors(passage(), epochs=50)
    _vectors = WordVectors(list(_ids), input_vectors(_model))
    _lists.append({word for word, _ in _vectors.most_similar(say("cat", "猫"), topn=5)})
assert len(set.intersection(*_lists)) <= 2

# %% [markdown] tags=["en"]
# Most of the list changes with the seed. Believe only what survives, and find more text for the rest.
#
# ## Check yourself

# %% [markdown] tags=["ja"]
# 顔ぶれの多くが、乱数のシードによって入れ替わります。信用できるのは、シードを変えても残る結果だけです。それ以上を知りたければ、文章を増やすしかありません。
#
# ## 理解度チェック

# %%
from w2v_helpers.widgets import quiz

quiz("05")

# %%
progress()

# %% [markdown] tags=["en"]
# ## Recap
#
# - A `Dataset` holds the examples, and a `DataLoader` deals them into shuffled batches.
# - Every update is the same four calls: the loss, `zero_grad`, `backward`, `step`.
# - Too small a learning rate crawls, and too large a one blows up. Letting it fall helps, and so does Adam.
# - Prediction is a pretext. Given enough text, words that fill the same gaps get similar weights.
#
# The small world has only a hundred words. Wikipedia has tens of thousands, and our model scores every one of them for every example. **Can we afford that?** Lesson 06 measures the cost, and then avoids it.

# %% [markdown] tags=["ja"]
# ## まとめ
#
# - `Dataset` がサンプルを持ち、`DataLoader` がそれをシャッフルしてバッチに分けます。
# - 更新はいつも同じ 4 行です。損失、`zero_grad`、`backward`、`step` の順に呼びます。
# - 学習率は、小さすぎると進まず、大きすぎると発散します。徐々に下げることや、Adam を使うことが有効です。
# - 予測は手段にすぎません。十分な文章があれば、同じ位置に現れる単語は似た重みを持つようになります。
#
# 小さな世界の語彙は、せいぜい 100 語でした。Wikipedia には何万もの単語があり、今のモデルはサンプル 1 個ごとに、そのすべてのスコアを計算します。**その計算は間に合うのでしょうか**。レッスン 06 では、このコストを測り、そして回避します。
