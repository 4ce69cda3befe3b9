import Onside.Stoppers

/-! Sums respect the order, and negation reverses it on stoppers. -/
namespace Onside
open Player

variable {G H : Game}

theorem add_comm (G H : Game) : G + H ≈ H + G := by
  let R (p : Pair G.Position H.Position) (q : Pair H.Position G.Position) :=
    p.first = q.second ∧ p.second = q.first
  refine equiv_iff.mpr (equal_of_matches R ?_ ⟨rfl, rfl⟩)
  rintro ⟨g, h, _⟩ ⟨_, _, _⟩ ⟨⟨⟩, ⟨⟩⟩
  refine .inr ⟨?_, ?_⟩ <;> rintro P ⟨a, b, flag⟩ move <;>
    exact ⟨⟨b, a, !flag⟩, by cases flag <;> exact move, rfl, rfl⟩

/-- Left plays `G − H` as before, and copies in `K − K`. -/
theorem AtLeast.add_right (ge : G ≽ H) (K : Game) : G + K ≽ H + K := by
  let W P (p : Pair G.Position K.Position) (q : Pair H.Position K.Position) :=
    p.second = q.second ∧ Wins G.move H.move P p.first q.first ∨
      P = left ∧ K.move right q.second p.second ∧ Ge G.move p.first H.move q.first
  have level : ∀ {g P h}, Returns G.move H.move (Wins G.move H.move) g P h → ∀ k flag other,
      Returns (G + K).move (H + K).move W ⟨g, k, flag⟩ P ⟨h, k, other⟩ := by
    intro g P h returns k flag other
    induction returns generalizing other with
    | inFirst g' move ge => exact .inFirst (⟨g', k, true⟩ : Pair ..) ⟨move, rfl⟩ (.inl ⟨rfl, ge⟩)
    | inSecond h' move _ ih => exact .inSecond (⟨h', k, true⟩ : Pair ..) ⟨move, rfl⟩ (ih _)
    | wait inG inH ih =>
      have ge := (Returns.wait inG inH).wins
      refine .wait ?_ ?_ <;> rintro ⟨x, k', _ | _⟩ ⟨move, rfl⟩
      · exact .inr ⟨rfl, move, ge⟩
      · exact .inl ⟨rfl, inG x move⟩
      · exact .inFirst (⟨g, k', false⟩ : Pair ..) ⟨move, rfl⟩ (.inl ⟨rfl, ge⟩)
      · exact ih x move _
  refine atLeast_iff.mpr ⟨W, ?_, .inl ⟨rfl, atLeast_iff.mp ge⟩⟩
  rintro P ⟨g, k, _⟩ ⟨h, k', _⟩ (⟨⟨⟩, wins⟩ | ⟨rfl, copy, ge⟩)
  · exact level wins.returns ..
  · exact .inSecond (⟨h, k, false⟩ : Pair ..) ⟨copy, rfl⟩ (level ge.returns ..)

theorem AtLeast.add_left (ge : G ≽ H) (K : Game) : K + G ≽ K + H :=
  ((add_comm K G).1.trans (ge.add_right K)).trans (add_comm H K).1

theorem AtLeast.neg (ge : G ≽ H) (stopper : IsStopper G) : -H ≽ -G := by
  have ends : ∀ {P g}, Ends G.move P g → Ends (-G).move P.other g := fun ends =>
    ends.induction (motive := fun P g => Ends (-G).move P.other g) fun P g ih =>
      .intro fun g' (move : G.move P.other.other g g') => ih g' (P.other_other ▸ move)
  refine atLeast_iff.mpr (ge_of_survival (fun h g => G.Leads G.start g ∧ Ge G.move g H.move h)
    (fun h g => G.Leads G.start g ∧ Beats G.move g H.move h)
    (fun _ g h => ends (isStopper_iff.mp stopper g h.1 right)) ?_ ?_ ⟨.here, atLeast_iff.mp ge⟩)
  · exact fun h g ⟨leads, ge⟩ => ⟨fun h' move => ⟨leads, (ge_iff.mp ge).2 h' move⟩,
      fun g' move => ⟨leads.step move, (ge_iff.mp ge).1 g' move⟩⟩
  · exact fun h g ⟨leads, beats⟩ => (beats_iff.mp beats).symm.imp
      (fun ⟨h', move, ge⟩ => ⟨h', move, leads, ge⟩)
      fun ⟨g', move, ge⟩ => ⟨g', move, leads.step move, ge⟩

end Onside
