import Onside.Stoppers

/-! Each finite stopper has a canonical form: bypass every reversible option at once, and keep the
best of those that remain. -/
namespace Onside
open Player

/-- No option of `s` is reversible, or dominated by one of another value. -/
def CanonicalAt {β : Type} (S : Moves β) (s : β) := ∀ P y, S P s y →
  (∀ r, S P.other y r → ¬ Good P S s S r) ∧ ∀ z, S P s z → Good P S z S y → Good P S y S z

variable {G : Game} {P : Player} {g x : G.Position}

theorem reverses_iff {r} : G.Reverses P g x r ↔ G.move P.other x r ∧ Good P G.move g G.move r :=
  and_congr_right fun _ => asGood_iff

/-- A reached position is an option of a base, which is no better than `g`. -/
theorem Game.Reached.ahead (h : G.Reached P g x) : Ahead P G.move g G.move x := by
  cases h with
  | option move => exact ahead_of_option move
  | bypass _ reverses move => exact (reverses_iff.mp reverses).2.trans_ahead (ahead_of_option move)

theorem Game.Reached.is_option (h : G.Reached P g x) : ∃ base, G.move P base x := by
  cases h <;> exact ⟨_, ‹_›⟩

/-- `x` is reached, and is not reversible. -/
def Game.Remains (G : Game) (P : Player) (g x : G.Position) :=
  G.Reached P g x ∧ ¬ ∃ r, G.Reverses P g x r

/-- The moves to the best positions that remain. -/
def Game.simplified (G : Game) : Moves G.Position := fun P g x =>
  G.Remains P g x ∧ ∀ y, G.Remains P g y → Good P G.move y G.move x → Good P G.move x G.move y

section
variable (ends : ∀ P p, Ends G.move P p) {all : List G.Position}
  (listed : ∀ P p q, G.move P p q → q ∈ all)
include ends

/-- Each new move stands for an odd number of alternating old ones. -/
theorem simplified_ends (P p) : Ends G.simplified P p := by
  have path : ∀ {P g x}, G.Reached P g x →
      Relation.TransGen (Follows G.move) (P.other, x) (P, g) := by
    intro P g x reached
    induction reached with
    | option move => exact .single ⟨rfl, move⟩
    | @bypass _ r _ _ reverses move ih =>
      exact .trans (.tail (b := (P, r)) (.single ⟨rfl, move⟩) ⟨P.other_other.symm, reverses.1⟩) ih
  refine Subrelation.accessible ?_ (Acc.transGen (ends P p))
  rintro ⟨_, x⟩ ⟨Q, g⟩ ⟨rfl, move⟩
  exact path move.1.1

/-- A winning move can be followed through its reversals, since they come to an end. -/
theorem exists_remaining {y} (reached : G.Reached P g x) (good : Good P G.move x G.move y) :
    (∃ x, G.Remains P g x ∧ Good P G.move x G.move y) ∨
      ∃ y', G.move P.other y y' ∧ Good P G.move g G.move y' := by
  refine Classical.byContradiction fun neither => ?_
  refine ((ends P.other x).induction (motive := fun Q x =>
    (Q = P.other → G.Reached P g x → ¬ Good P G.move x G.move y) ∧
    (Q = P → ∀ z, G.Reached P g z → G.Reverses P g z x → ¬ Ahead P G.move x G.move y)) ?_).1
    rfl reached good
  intro Q x ih
  constructor
  · rintro rfl reached good
    refine neither (.inl ⟨x, ⟨reached, fun ⟨r, reverses⟩ => ?_⟩, good⟩)
    exact (ih r reverses.1).2 P.other_other x reached reverses ((good_iff.mp good).1 r reverses.1)
  · rintro rfl z reached reverses ahead
    rcases ahead_iff.mp ahead with ⟨x', move, good⟩ | ⟨y', move, good⟩
    · exact (ih x' move).1 rfl (reached.bypass reverses move) good
    · exact neither (.inr ⟨y', move, (reverses_iff.mp reverses).2.trans good⟩)

include listed

theorem simplified_good : Good P G.simplified g G.move g := by
  refine good_of_survival (Good P G.move · G.move ·) (Ahead P G.move · G.move ·)
    (simplified_ends ends) ends (fun a b good => ⟨fun x move => ?_, (good_iff.mp good).2⟩)
    (fun a b ahead => ?_) .refl
  · exact ahead_other.mp ((good_other.mpr good).trans_ahead move.1.1.ahead)
  · rcases ahead_iff.mp ahead with ⟨x, move, good⟩ | reply
    · refine (exists_remaining ends (.option move) good).imp_left fun ⟨x, remains, good⟩ => ?_
      have ⟨best, remains, better, isBest⟩ := exists_best (A := G.move) (P := P) all (G.Remains P a)
        (fun y h => h.1.is_option.elim fun _ => listed _ _ _) remains
      exact ⟨best, ⟨remains, isBest⟩, better.trans good⟩
    · exact .inr reply

theorem simplified_equal (g) : Equal G.simplified g G.move g :=
  ⟨simplified_good ends listed (P := left), simplified_good ends listed (P := right)⟩

/-- If a reply reversed a new option, the next move would reverse that reply, and so on for ever. -/
theorem simplified_irreversible (P g) : ∀ x r, G.simplified P g x → G.simplified P.other x r →
    ¬ Good P G.move g G.move r := by
  refine (simplified_ends ends P g).induction (motive := fun P g => ∀ x r, G.simplified P g x →
    G.simplified P.other x r → ¬ Good P G.move g G.move r) fun P g ih x r move reply good => ?_
  have same := simplified_equal ends listed r
  rcases ahead_iff.mp (same.good.trans_ahead (ahead_other.mp reply.1.1.ahead)) with
    ⟨z, again, high⟩ | ⟨r', old, low⟩
  · exact ih x move r z reply (P.other_other.symm ▸ again)
      (good_other.mpr ((simplified_equal ends listed z).symm.good.trans high))
  · exact move.1.2 ⟨r', reverses_iff.mpr ⟨old, good.trans (same.symm.good.trans low)⟩⟩

theorem simplified_canonical (g) : CanonicalAt G.simplified g := by
  have same : ∀ {P x y}, Good P G.simplified x G.simplified y ↔ Good P G.move x G.move y :=
    good_congr (simplified_equal ends listed _) (simplified_equal ends listed _)
  intro P x move
  simp only [same]
  exact ⟨fun r => simplified_irreversible ends listed P g x r move, fun z other => move.2 z other.1⟩

end

theorem IsFiniteStopper.exists_canonical {S : Game} (h : IsFiniteStopper S) :
    ∃ M : Moves S.Position, Equal S.move S.start M S.start ∧ (∀ P p, Ends M P p) ∧
      ∀ p, CanonicalAt M p := by
  obtain ⟨⟨all, finite⟩, stopper⟩ := h
  let T : Game := { S with move := fun P p q => S.Leads S.start p ∧ S.move P p q }
  have listed : ∀ P p q, T.move P p q → q ∈ all := fun P p q h => finite q (h.1.step h.2)
  have ends : ∀ P p, Ends T.move P p := fun P p => .intro fun q move =>
    Subrelation.accessible (fun h => ⟨h.1, h.2.2⟩)
      (isStopper_iff.mp stopper q (move.1.step move.2) P.other)
  have same : Equal S.move S.start T.move S.start :=
    equal_image (B := T.move) id (S.Leads S.start) (fun _ leads =>
      ⟨fun _ q move => ⟨q, ⟨leads, move⟩, leads.step move, rfl⟩,
        fun _ q move => ⟨q, move.2, leads.step move.2, rfl⟩⟩) .here
  exact ⟨T.simplified, same.trans (simplified_equal ends listed _).symm, simplified_ends ends,
    simplified_canonical ends listed⟩

end Onside
