import Onside.Order

/-! Games that Left wins by copying Right's moves. -/
namespace Onside
open Player

variable {α β γ : Type} {A : Moves α} {B : Moves β} {C : Moves γ} {a : α} {b : β} {c : γ}

/-- The moves at `a` and at `b` answer one another, and lead to positions that `R` relates. -/
def Matches (A : Moves α) (B : Moves β) (R : α → β → Prop) (a : α) (b : β) :=
  (∀ P a', A P a a' → ∃ b', B P b b' ∧ R a' b') ∧ ∀ P b', B P b b' → ∃ a', A P a a' ∧ R a' b'

theorem Matches.symm {R} (h : Matches A B R a b) : Matches B A (fun b a => R a b) b a := ⟨h.2, h.1⟩

theorem ge_of_matches (R : α → β → Prop)
    (step : ∀ a b, R a b → Ge A a B b ∨ Matches A B R a b) (h : R a b) : Ge A a B b := by
  let W : Player → α → β → Prop | right, a, b => R a b | left, a, b => ∃ b', B right b b' ∧ R a b'
  have second : ∀ a b, R a b → Returns A B (fun P a b => W P a b ∨ Wins A B P a b) a right b := by
    intro a b related
    rcases step a b related with ge | same
    · exact ge.returns_or
    refine .wait (fun a' move => .inl (same.1 _ a' move)) fun b' move => ?_
    have ⟨a', copy, related⟩ := same.2 _ b' move
    exact .inFirst a' copy (.inl related)
  refine wins_of_returns W (fun P a b inW => ?_) h
  cases P
  · have ⟨b', copy, related⟩ := inW
    exact .inSecond b' copy (second _ _ related)
  · exact second _ _ inW

/-- **Claim 9**, in general. Left copies until the two positions are known to be equal. -/
theorem equal_of_matches (R : α → β → Prop)
    (step : ∀ a b, R a b → Equal A a B b ∨ Matches A B R a b) (h : R a b) : Equal A a B b :=
  ⟨ge_of_matches R (fun a b h => (step a b h).imp_left (·.1)) h,
    ge_of_matches (fun b a => R a b) (fun b a h => (step a b h).imp (·.2) (·.symm)) h⟩

theorem Equal.refl : Equal A a A a :=
  equal_of_matches Eq (fun _ _ same => .inr
    ⟨fun _ a' move => ⟨a', same ▸ move, rfl⟩, fun _ a' move => ⟨a', same ▸ move, rfl⟩⟩) rfl

theorem Equal.symm (h : Equal A a B b) : Equal B b A a := ⟨h.2, h.1⟩

theorem Equal.trans (ab : Equal A a B b) (bc : Equal B b C c) : Equal A a C c :=
  ⟨ab.1.trans bc.1, bc.2.trans ab.2⟩

/-- Positions with equal options are equal. -/
theorem Matches.equal (h : Matches A B (fun a b => Equal A a B b) a b) : Equal A a B b :=
  equal_of_matches (fun a b => Equal A a B b ∨ Matches A B (fun a b => Equal A a B b) a b)
    (fun _ _ h => h.imp_right fun same =>
      ⟨fun P a' move => (same.1 P a' move).imp fun _ h => ⟨h.1, .inl h.2⟩,
        fun P b' move => (same.2 P b' move).imp fun _ h => ⟨h.1, .inl h.2⟩⟩) (.inr h)

/-- A function that takes the options of each position of a closed set onto those of its image. -/
theorem equal_image (f : α → β) (closed : α → Prop)
    (step : ∀ a, closed a → Matches A B (fun a' b' => closed a' ∧ b' = f a') a (f a))
    (h : closed a) : Equal A a B (f a) :=
  equal_of_matches (fun a b => closed a ∧ b = f a) (fun a _ h => .inr (h.2 ▸ step a h.1)) ⟨h, rfl⟩

end Onside
