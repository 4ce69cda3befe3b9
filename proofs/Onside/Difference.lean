import Onside.Copying
import Onside.Strategies

/-! The order by who wins is the fixed point of `Onside.Order`. -/
namespace Onside
open Player

variable {G H : Game}

theorem atLeast_iff : G ≽ H ↔ Ge G.move G.start H.move H.start := by
  constructor
  · intro wins
    obtain ⟨W, recurs, start⟩ := LeftWins.recurs wins
    let V P a b := ∃ flag, W P ⟨a, b, flag⟩
    refine ⟨V, ?_, false, start⟩
    suffices ∀ P (p : Pair G.Position H.Position), Forces (G + -H).move (·.movedFirst) W P p →
        Returns G.move H.move V p.first P p.second from
      fun P a b ⟨_, inW⟩ => this P _ (recurs P _ inW)
    intro P p forces
    induction forces with
    | move q move inW _ ih =>
      obtain ⟨a, b, _ | _⟩ := q <;> obtain ⟨move, rfl⟩ := move
      · exact .inSecond b move (ih nofun)
      · exact .inFirst a move ⟨_, inW rfl⟩
    | @wait p inW _ ih =>
      exact .wait (fun a move => ⟨_, inW ⟨a, p.second, true⟩ ⟨move, rfl⟩ rfl⟩)
        fun b move => ih ⟨p.first, b, false⟩ ⟨move, rfl⟩ nofun
  · intro ge
    let W P (p : Pair G.Position H.Position) := Wins G.move H.move P p.first p.second
    refine Recurs.leftWins (G := G + -H) (W := W) ?_ ge
    rintro P ⟨a, b, flag⟩ inW
    have returns : Returns G.move H.move _ a P b := inW.returns
    clear inW
    induction returns generalizing flag with
    | @inFirst b a' move ge => exact .move ⟨a', b, true⟩ ⟨move, rfl⟩ (fun _ => ge) (absurd rfl)
    | inSecond b' move _ ih => exact .move ⟨a, b', false⟩ ⟨move, rfl⟩ nofun fun _ => ih _
    | wait beats _ ih =>
      refine .wait ?_ ?_ <;> rintro ⟨a', b', _ | _⟩ ⟨move, rfl⟩ flagged
      · cases flagged
      · exact beats a' move
      · exact ih b' move _
      · exact absurd rfl flagged

theorem equiv_iff : G ≈ H ↔ Equal G.move G.start H.move H.start :=
  and_congr atLeast_iff atLeast_iff

theorem Game.equiv_refl (G : Game) : G ≈ G := equiv_iff.mpr .refl

theorem Game.equiv_symm (h : G ≈ H) : H ≈ G := ⟨h.2, h.1⟩

theorem AtLeast.trans {K} (gh : G ≽ H) (hk : H ≽ K) : G ≽ K :=
  atLeast_iff.mpr ((atLeast_iff.mp gh).trans (atLeast_iff.mp hk))

theorem Game.equiv_trans {K} (gh : G ≈ H) (hk : H ≈ K) : G ≈ K :=
  ⟨AtLeast.trans gh.1 hk.1, AtLeast.trans hk.2 gh.2⟩

end Onside
