/-! This file is all that a reader must trust: the other files prove each **statement** in it.
`f x` is `f(x)`, `G.f x` is `f(G, x)`, `fun x => …` is a function, and `⟨a, b⟩` is a tuple. A `Prop`
is true or false, `A → B` is "implies" or a function, and `∧` binds more tightly than `∨`. An
`inductive` is the least thing that is closed under its rules. `docs/method.md` has the ideas. -/
namespace Onside

inductive Player | left | right deriving DecidableEq
open Player
def Player.other : Player → Player | left => right | right => left

/-- A game is a graph with a start. `move P p q` says that the player `P` may go from `p` to `q`. -/
structure Game where
  Position : Type
  move : Player → Position → Position → Prop
  start : Position
def Game.startingAt (G : Game) (p : G.Position) : Game := { G with start := p }
instance : Neg Game where neg G := { G with move := fun P => G.move P.other } -- `-G`

/-- In `G + H` each move is made in one term. A position also tells whether that was the first. -/
structure Pair (α β : Type) where (first : α) (second : β) (movedFirst : Bool)
instance : Add Game where add G H := {
  Position := Pair G.Position H.Position, start := ⟨G.start, H.start, false⟩
  move := fun P p q =>
    if q.movedFirst then G.move P p.first q.first ∧ q.second = p.second
    else H.move P p.second q.second ∧ q.first = p.first }

/-- Some moves, by either player in any order, lead from one position to another. -/
inductive Game.Leads (G : Game) (p : G.Position) : G.Position → Prop
  | here : G.Leads p p
  | step {P q r} : G.Leads p q → G.move P q r → G.Leads p r
/-- A finite game has finitely many positions. It may have cycles. -/
def IsFinite (G : Game) := ∃ all : List G.Position, ∀ p, G.Leads G.start p → p ∈ all

/-- Whose turn it is after `n` moves, if `P` starts. -/
def turn (P : Player) : Nat → Player | 0 => P | n + 1 => (turn P n).other
/-- `play 0`, …, `play n` are the positions of an alternating play that `P` starts. -/
def IsPlay (G : Game) (P : Player) (play : Nat → G.Position) (n : Nat) :=
  play 0 = G.start ∧ ∀ i < n, G.move (turn P i) (play i) (play (i + 1))
/-- In a stopper no alternating play is endless, from any position. -/
def IsStopper (G : Game) :=
  ∀ p, G.Leads G.start p → ¬ ∃ P play, ∀ n, IsPlay (G.startingAt p) P play n
def IsFiniteStopper (G : Game) := IsFinite G ∧ IsStopper G

/-- A strategy picks the next position, given all those so far. -/
def Strategy (G : Game) := List G.Position → G.Position
def Strategy.pick {G} (σ : Strategy G) (play : Nat → G.Position) (n : Nat) :=
  σ ((List.range (n + 1)).map play) -- σ(play 0, …, play n)
def LeftFollows {G} (σ : Strategy G) (P : Player) (play : Nat → G.Position) (n : Nat) :=
  IsPlay G P play n ∧ ∀ i < n, turn P i = left → play (i + 1) = σ.pick play i
/-- When `P` starts, Left can always move, and bring endless play to `good` again and again. -/
def LeftWins (G : Game) (P : Player) (good : G.Position → Prop) := ∃ σ : Strategy G, ∀ play,
  (∀ n, LeftFollows σ P play n → turn P n = left → G.move left (play n) (σ.pick play n)) ∧
  ((∀ n, LeftFollows σ P play n) → ∀ n, ∃ later > n, good (play later))

/-- The onside order: Left wins `G − H` moving second, where she loses an endless play only if it
ends up wholly inside `H`. This is the books' test for `G` doing as well as `H` in every sum. -/
def AtLeast (G H : Game) := LeftWins (G + -H) right (fun p => p.movedFirst)
infix:50 " ≽ " => AtLeast
/-- `G ≈ H` is equality of onsides, and so `-G ≈ -H` is that of offsides. -/
instance : HasEquiv Game := ⟨fun G H => G ≽ H ∧ H ≽ G⟩
def HasStopperForm (G : Game) := ∃ S, IsFiniteStopper S ∧ G ≈ S

/-- `x` is at least as good as `y` for a player. -/
def Game.AsGood (G : Game) : Player → (x y : G.Position) → Prop
  | left, x, y => G.startingAt x ≽ G.startingAt y
  | right, x, y => G.startingAt y ≽ G.startingAt x
/-- The opponent's reply from `x` to `r` leaves `P` no better off than at `g`. -/
def Game.Reverses (G : Game) (P : Player) (g x r : G.Position) :=
  G.move P.other x r ∧ G.AsGood P g r
/-- The options of `g`, and those that come of bypassing reversible ones again and again. -/
inductive Game.Reached (G : Game) (P : Player) (g : G.Position) : G.Position → Prop
  | option {x} : G.move P g x → G.Reached P g x
  | bypass {x r y} : G.Reached P g x → G.Reverses P g x r → G.move P r y → G.Reached P g y
/-- `x` is not reversible, or however often Left is reversed she has another option `≥ x`. -/
def Game.Lasts (G : Game) (P : Player) (g x : G.Position) :=
  let HasHighOption b := ∃ y, G.move left b y ∧ G.AsGood left y x
  G.Reached P g x ∧ ((¬ ∃ r, G.Reverses P g x r) ∨ P = left ∧ HasHighOption g ∧
    ∀ y r, G.Reached left g y → G.AsGood left y x → G.Reverses left g y r → HasHighOption r)
def Game.IsBest (G : Game) (P : Player) (g x : G.Position) :=
  G.Lasts P g x ∧ ∀ y, G.Lasts P g y → G.AsGood P y x → G.AsGood P x y
/-- The moves go to the best positions that last. `fuse` may make any equal positions one. -/
def candidate (G : Game) (fuse : G.Position → G.Position) : Game :=
  { G with move := fun P g y => ∃ x, G.IsBest P g x ∧ y = fuse x }
/-- No option is reversible, or dominated by one of another value. -/
def IsCanonical (G : Game) := ∀ P g x, G.Leads G.start g → G.move P g x →
  (¬ ∃ r, G.Reverses P g x r) ∧ ∀ y, G.move P g y → G.AsGood P y x → G.AsGood P x y

/-- **Statement** of `candidate_is_canonical`. -/
def CandidateIsCanonical := ∀ G fuse, (∀ p, G.startingAt (fuse p) ≈ G.startingAt p) →
  HasStopperForm G →
  G ≈ candidate G fuse ∧ IsStopper (candidate G fuse) ∧ IsCanonical (candidate G fuse)

/-- The game on 0, 1, … that starts at 0, given Left's and Right's options at each position. -/
def listed (rows : List (List Nat × List Nat)) : Game :=
  ⟨Nat, fun | left, p, q => q ∈ (rows.getD p ([], [])).1
            | right, p, q => q ∈ (rows.getD p ([], [])).2, 0⟩
/-- The region `R6.<code>`, which `onside draw game` shows. Bit `6p + q` of the code is Left's move
from `p` to `q`, and bit `36 + 6p + q` is Right's. -/
def R6 (code : Nat) : Game :=
  let options bit := (List.range 6).filter fun q => code.testBit (bit + q)
  listed ((List.range 6).map fun p => (options (6 * p), options (36 + 6 * p)))

/-- **Statement** of `not_finite_sides`. -/
def NotFiniteSides :=
  let G := R6 110719308678419775494 -- a{0,{{0|{0|a}}|0,*}|0,*}
  let H := R6 267516633313540898822 -- a{0,{{0|*,{0,*|0,a}}|0,*}|0,*}
  IsFiniteStopper G ∧ IsFiniteStopper H ∧ ¬ HasStopperForm (G + H)

/-- The stopper `S` is the onside of `G + H`. A downsum is the offside. -/
def IsUpsum (S G H : Game) := IsFiniteStopper S ∧ S ≈ G + H
def IsDownsum (S G H : Game) := IsFiniteStopper S ∧ -S ≈ -(G + H)
def IsPlumtree (G : Game) :=
  IsFiniteStopper G ∧ ∀ P p q, G.Leads G.start p → G.move P p q → G.Leads q p → p = q
/-- **Statement** of `not_stability`. The degree is `D`, and the varieties are `U` and `V`. -/
def NotStability :=
  let G := R6 2603232592648095752 -- {{0|^<on>}|0,upon*}
  IsPlumtree G ∧ ∃ D A U B V, IsUpsum D G (-G) ∧ IsUpsum D D D ∧ IsDownsum D D D ∧
    IsDownsum A (-G) (-D) ∧ IsUpsum U G A ∧ IsUpsum B (-G) D ∧ IsDownsum V G B ∧ ¬ U ≈ V

/-- The examples of the rows of `six_position_sides` that are not stoppers. -/
def theTwentyFour : List Nat := [
  22607075762800658, 22607092942669842, 40604156964144224, 40604174144013408, 292822503649712144,
  292822520829581328, 1191905926358106118, 1306204421180424738, 1342215626006070280,
  1342215626006086664, 1343341525912912904, 2344265580553183264, 2344828393100804098,
  2459108608479135816, 2891452042402922568, 2891452042405019720, 2891453072792420448,
  2891453072794517600, 2892578217183543364, 2892579247505932384, 4082656136703649828,
  7539732212980783138, 19032370905243718688, 37519700976795288672]
/-- **Statement** of `six_positions_suffice`. -/
def SixPositionsSuffice := theTwentyFour.length = 24 ∧
  (∀ code ∈ theTwentyFour, ¬ HasStopperForm (R6 code)) ∧
  theTwentyFour.Pairwise fun a b => ¬ R6 a ≈ R6 b -- no two are equal

structure Move where (player : Player) (source target : Nat)
/-- A graph with no start, on the positions below `size`. Its values are their onsides. -/
structure Graph where
  (size : Nat) (moves : List Move) (inside : ∀ m ∈ moves, m.source < size ∧ m.target < size)
def withMoves (has : Move → Prop) (start : Nat) : Game := ⟨Nat, fun P p q => has ⟨P, p, q⟩, start⟩
def Graph.game (g : Graph) (start : Nat) := withMoves (fun m => m ∈ g.moves) start
def Graph.HasValue (g : Graph) (G : Game) := ∃ p < g.size, G ≈ g.game p
def SameValues (g h : Graph) := ∀ G, g.HasValue G ↔ h.HasValue G
def Graph.IsNoLarger (s g : Graph) :=
  s.size < g.size ∨ s.size = g.size ∧ s.moves.length ≤ g.moves.length
def IsStocked (stocks : Graph → Prop) (g : Graph) := ∃ s, stocks s ∧ SameValues g s ∧ s.IsNoLarger g

/-- A cube is the graphs that have every move of `must`, and only moves of `may`. -/
structure Cube where (must may : Move → Prop)
def Cube.adding (c : Cube) (m : Move) : Cube := ⟨fun x => c.must x ∨ x = m, c.may⟩
def Cube.freeing (c : Cube) (m : Move) : Cube := ⟨fun x => c.must x ∧ x ≠ m, c.may⟩
def Cube.without (c : Cube) (m : Move) : Cube := ⟨c.must, fun x => c.may x ∧ x ≠ m⟩
def Cube.bestFor (c : Cube) (P : Player) (m : Move) := if m.player = P then c.may m else c.must m
/-- Left wins the sure game `p − q` when `P` starts. Right has all the free moves, and she has none.
She also wins by moving in the first term to where the second stands. -/
def Cube.Sure (c : Cube) (P : Player) (p q : Nat) :=
  let G := withMoves (c.bestFor right) p + -withMoves (c.bestFor left) q
  let move Q x y := G.move Q x y ∧ ¬ (Q = right ∧ x.movedFirst ∧ x.first = x.second)
  LeftWins { G with move } P (fun x => x.movedFirst)
/-- With `m` free, Left wins the sure game moving first, from where Right's use of `m` leaves it. -/
def Cube.IsIdle (c : Cube) (m : Move) := if m.player = left
  then (c.freeing m).Sure left m.source m.target else (c.freeing m).Sure left m.target m.source

/-- The four rules for dropping a cube. The stock is below `k`, and the block from `k` up to `n`. -/
def Cube.BreaksRule (c : Cube) (isLast : Prop) (k n : Nat) := ∃ p, k ≤ p ∧ p < n ∧
  ((∃ q < n, (k ≤ q ∨ isLast) ∧ ¬ (withMoves c.may p).Leads p q) ∨
    (∃ P q, c.must ⟨P, p, q⟩ ∧ c.IsIdle ⟨P, p, q⟩) ∨
    (∃ q < k, c.Sure right p q ∧ c.Sure right q p) ∨
    (k + 2 ≤ n ∧ ∃ P, ∀ q, ¬ c.may ⟨P, p, q⟩))
variable (stocks : Graph → Prop) (isLast : Prop) (k n : Nat) in
/-- To be done with a cube, we keep its only graph, split it, omit an idle move, renumber its block,
or drop it. -/
inductive Done : Cube → Prop
  | keep g : g.size = n → g.moves.Nodup → IsStocked stocks g →
      Done ⟨fun m => m ∈ g.moves, fun m => m ∈ g.moves⟩
  | split c m : Done (c.without m) → Done (c.adding m) → Done c
  | narrow c m : k ≤ m.source → c.IsIdle m → Done (c.without m) → Done c
  | renumber c (f : Nat → Nat) : (∀ p, p < k ∨ n ≤ p → f p = p) → f.Injective → f.Surjective →
      Done c → Done ⟨fun ⟨P, p, q⟩ => c.must ⟨P, f p, f q⟩, fun ⟨P, p, q⟩ => c.may ⟨P, f p, f q⟩⟩
  | drop c : c.BreaksRule isLast k n → Done c
/-- We are done with every block on every stock. On the empty stock, a block is one position. -/
def IsSwept (stocks : Graph → Prop) (isLast : Prop) (n : Nat) :=
  ∀ s, stocks s → s.size < n → (s.size = 0 → n = 1) → Done stocks isLast s.size n
    ⟨fun m => m ∈ s.moves, fun m => m ∈ s.moves ∨ s.size ≤ m.source ∧ m.source < n ∧ m.target < n⟩
/-- **Statement** of `stocks_are_complete`. From the empty graph up, no set of values is lost. At
the last size, where a block must also lead to its whole stock, no value is lost. -/
def StocksAreComplete := ∀ stocks N, stocks ⟨0, [], nofun⟩ → (∀ n ≤ N, IsSwept stocks False n) →
  (∀ g : Graph, g.size ≤ N → IsStocked stocks g) ∧
  (IsSwept stocks True (N + 1) → ∀ (g : Graph) G, g.size = N + 1 → g.HasValue G →
    ∃ s, stocks s ∧ s.HasValue G ∧ s.IsNoLarger g)

/-- **Statement** of `book_facts`, which checks the definitions against known facts. -/
def BookFacts :=
  let zero := listed [([], [])]; let star := listed [([1], [1]), ([], [])]
  let on := listed [([0], [])]; let over := listed [([1], [0]), ([], [])]
  let off := -on; let under := -over
  over + under ≈ over ∧ on + off ≈ on ∧ -(on + off) ≈ -off ∧ ¬ on ≈ off ∧ ¬ IsStopper (on + off) ∧
  ¬ star ≽ zero ∧ ¬ zero ≽ star ∧ (∀ G H K, G ≽ H → H ≽ K → G ≽ K) ∧
  (∀ G H K, G ≽ H → G + K ≽ H + K ∧ K + G ≽ K + H) ∧ ∀ G H, IsStopper G → G ≽ H → -H ≽ -G

end Onside
