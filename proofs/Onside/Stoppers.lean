import Onside.EitherPlayer

/-! Stoppers, on which Left wins a difference if she can always move. -/
namespace Onside
open Player

variable {α β : Type} {A : Moves α} {B : Moves β} {a : α} {b : β} {P : Player}

/-- One move of alternating play leads from the second state to the first. -/
def Follows (A : Moves α) (next now : Player × α) := next.1 = now.1.other ∧ A now.1 now.2 next.2

/-- Alternating play from `a` that `P` starts must end. -/
def Ends (A : Moves α) (P : Player) (a : α) := Acc (Follows A) (P, a)

theorem Ends.intro (h : ∀ a', A P a a' → Ends A P.other a') : Ends A P a :=
  ⟨_, fun ⟨_, a'⟩ ⟨turn, move⟩ => by cases turn; exact h a' move⟩

theorem Ends.next {a'} (h : Ends A P a) (move : A P a a') : Ends A P.other a' := h.inv ⟨rfl, move⟩

theorem Ends.induction {motive : Player → α → Prop} (h : Ends A P a)
    (step : ∀ P a, (∀ a', A P a a' → motive P.other a') → motive P a) : motive P a :=
  Acc.rec (motive := fun state _ => motive state.1 state.2)
    (fun _ _ ih => step _ _ fun a' move => ih (_, a') ⟨rfl, move⟩) h

theorem Game.Leads.trans {G : Game} {p q r} (pq : G.Leads p q) (qr : G.Leads q r) :
    G.Leads p r := by
  induction qr with
  | here => exact pq
  | step _ move ih => exact ih.step move

theorem isStopper_iff {G : Game} : IsStopper G ↔ ∀ p, G.Leads G.start p → ∀ P, Ends G.move P p := by
  refine forall_congr' fun p => imp_congr_right fun _ => ⟨fun stops P => ?_, ?_⟩
  · refine Classical.byContradiction fun endless => stops ⟨P, ?_⟩
    let I f n := IsPlay (G.startingAt p) P f n ∧ ¬ Ends G.move (turn P n) (f n)
    have step : ∀ f n, I f n → ∃ q, I (extend f n q) (n + 1) := fun f n ⟨isPlay, endless⟩ =>
      Classical.byContradiction fun none => endless <| .intro fun q move =>
        Classical.byContradiction fun no => none ⟨q, isPlay.extend move, extend_new.symm ▸ no⟩
    have ⟨play, keeps⟩ := exists_endless I
      (fun f g n same h => ⟨h.1.congr same, same n (Nat.le_refl n) ▸ h.2⟩) step
      (play := fun _ => p) (n := 0) ⟨⟨rfl, nofun⟩, endless⟩
    exact ⟨play, fun n => Nat.zero_add n ▸ (keeps n).1⟩
  · rintro ends ⟨P, play, endless⟩
    refine (ends P).induction (motive := fun Q q => ∀ n, turn P n = Q → play n ≠ q) ?_ 0 rfl
      (endless 0).1
    rintro _ _ ih n rfl rfl
    exact ih _ ((endless (n + 1)).2 n (by omega)) (n + 1) rfl rfl

/-- Where play cannot stay inside `b`, Left wins `a − b` if she can always move. -/
theorem ge_of_survival (second first : α → β → Prop) (ends : ∀ a b, second a b → Ends B left b)
    (waits : ∀ a b, second a b →
      (∀ a', A right a a' → first a' b) ∧ ∀ b', B left b b' → first a b')
    (moves : ∀ a b, first a b →
      (∃ a', A left a a' ∧ second a' b) ∨ ∃ b', B right b b' ∧ second a b')
    (h : second a b) : Ge A a B b := by
  let W : Player → α → β → Prop | right => second | left => first
  have returns : ∀ a Q b, Ends B Q b → W Q.other a b → Returns A B W a Q.other b := by
    refine fun a Q b ends => ends.induction
      (motive := fun Q b => W Q.other a b → Returns A B W a Q.other b) fun Q b ih inW => ?_
    cases Q
    · exact .wait (waits a b inW).1 fun b' move => ih b' move ((waits a b inW).2 b' move)
    · rcases moves a b inW with ⟨a', move, next⟩ | ⟨b', move, next⟩
      · exact .inFirst a' move next
      · exact .inSecond b' move (ih b' move next)
  refine ⟨W, fun Q a b inW => ?_, h⟩
  cases Q
  · rcases moves a b inW with ⟨a', move, next⟩ | ⟨b', move, next⟩
    · exact .inFirst a' move next
    · exact .inSecond b' move (returns a left b' (ends _ _ next) next)
  · exact returns a left b (ends _ _ inW) inW

theorem good_of_survival (second first : α → β → Prop)
    (endsA : ∀ P a, Ends A P a) (endsB : ∀ P b, Ends B P b)
    (waits : ∀ a b, second a b → (∀ a', A P.other a a' → first a' b) ∧ ∀ b', B P b b' → first a b')
    (moves : ∀ a b, first a b →
      (∃ a', A P a a' ∧ second a' b) ∨ ∃ b', B P.other b b' ∧ second a b')
    (h : second a b) : Good P A a B b := by
  cases P
  · exact ge_of_survival second first (fun _ _ _ => endsB _ _) waits moves h
  · exact ge_of_survival (fun b a => second a b) (fun b a => first a b) (fun _ _ _ => endsA _ _)
      (fun b a h => (waits a b h).symm) (fun b a h => (moves a b h).symm) h

/-- Play that ends in one game ends in any other that it can copy. -/
theorem Ends.of_matches (R : α → β → Prop) (step : ∀ a b, R a b → Matches A B R a b)
    (ends : Ends B P b) (h : R a b) : Ends A P a :=
  ends.induction (motive := fun P b => ∀ a, R a b → Ends A P a)
    (fun P b ih a related => .intro fun a' move =>
      have ⟨b', copy, related⟩ := (step a b related).1 P a' move
      ih b' copy a' related) a h

end Onside
