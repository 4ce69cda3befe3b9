import Onside.Difference

/-! Claim 11: what Left wins in the sure game of a cube holds in each of its graphs. -/
namespace Onside
open Player

/-- The cube has this graph. -/
def Cube.Holds (c : Cube) (X : Moves Nat) :=
  ∀ P p q, (c.must ⟨P, p, q⟩ → X P p q) ∧ (X P p q → c.may ⟨P, p, q⟩)

/-- The moves of the sure game. -/
def Cube.sureMoves (c : Cube) : Moves (Pair Nat Nat) := fun Q x y =>
  (withMoves (c.bestFor right) 0 + -withMoves (c.bestFor left) 0).move Q x y ∧
    ¬ (Q = right ∧ x.movedFirst ∧ x.first = x.second)

/-- `Cube.Sure` as a fixed point, whichever term was last moved in. -/
def Cube.Won (c : Cube) (P : Player) (p q : Nat) :=
  ∃ W flag, Recurs c.sureMoves (·.movedFirst) W ∧ W P ⟨p, q, flag⟩

variable {c : Cube} {X Y : Moves Nat} {P : Player} {p q : Nat} {m : Move}

theorem Cube.Sure.won (h : c.Sure P p q) : c.Won P p q :=
  have ⟨W, recurs, start⟩ := LeftWins.recurs (G := ⟨_, c.sureMoves, ⟨p, q, false⟩⟩)
    (first := P) (good := (·.movedFirst)) h
  ⟨W, false, recurs, start⟩

/-- Left can follow the sure game in any two graphs of the cube, until it ends. -/
theorem Cube.Won.returns (won : c.Won P p q) (goesOn : ¬ (P = right ∧ p = q))
    (hasX : c.Holds X) (hasY : c.Holds Y) : Returns X Y c.Won p P q := by
  obtain ⟨W, flag, recurs, inW⟩ := won
  suffices ∀ P x, Forces c.sureMoves (·.movedFirst) W P x →
      ¬ (P = right ∧ x.movedFirst ∧ x.first = x.second) → Returns X Y c.Won x.first P x.second from
    this P _ (recurs _ _ inW) fun h => goesOn ⟨h.1, h.2.2⟩
  intro P x forces goesOn
  induction forces with
  | move y move inW _ ih =>
    obtain ⟨a, b, _ | _⟩ := y <;> obtain ⟨⟨move, rfl⟩, -⟩ := move
    · exact .inSecond b ((hasY _ _ _).1 move) (ih nofun nofun)
    · exact .inFirst a ((hasX _ _ _).1 move) ⟨W, _, recurs, inW rfl⟩
  | @wait x inW _ ih =>
    refine .wait (fun a move => ?_) fun b move => ?_
    · exact ⟨W, _, recurs, inW ⟨a, x.second, true⟩ ⟨⟨(hasX _ _ _).2 move, rfl⟩, goesOn⟩ rfl⟩
    · exact ih ⟨x.first, b, false⟩ ⟨⟨(hasY _ _ _).2 move, rfl⟩, goesOn⟩ nofun nofun

/-- Left copies where she can, and otherwise follows the sure game until she can copy again. -/
theorem Cube.wins_by_copying (hasX : c.Holds X) (hasY : c.Holds Y)
    (inFirst : ∀ p q, X right p q → Y right p q ∨ c.Won left q p)
    (inSecond : ∀ p q, Y left p q → X left p q ∨ c.Won left p q)
    (h : P = right ∧ p = q ∨ c.Won P p q) : Wins X Y P p q := by
  let V P p q := (P = right ∧ p = q ∨ c.Won P p q) ∨ P = left ∧ Y right q p
  have follows : ∀ {P p q}, c.Won P p q → ¬ (P = right ∧ p = q) → Returns X Y V p P q :=
    fun won goesOn => (won.returns goesOn hasX hasY).mono fun _ _ _ won => .inl (.inr won)
  have copies : ∀ p, Returns X Y V p right p := fun p => .wait
    (fun q move => (inFirst p q move).elim (fun copy => .inr ⟨rfl, copy⟩) (.inl <| .inr ·))
    fun q move => (inSecond p q move).elim
      (fun copy => .inFirst q copy (.inl (.inl ⟨rfl, rfl⟩))) (follows · nofun)
  refine ⟨V, fun P p q inV => ?_, .inl h⟩
  by_cases level : P = right ∧ p = q
  · exact level.1 ▸ level.2 ▸ copies p
  rcases inV with won | ⟨rfl, copy⟩
  · exact follows (won.resolve_left level) level
  · exact .inSecond p copy (copies p)

theorem Cube.Sure.ge (sure : c.Sure right p q) (has : c.Holds X) : Ge X p X q :=
  wins_by_copying has has (fun _ _ => .inl) (fun _ _ => .inl) (.inr sure.won)

/-- **Claim 11**: two graphs of a cube that differ only in an idle move have the same onsides. -/
theorem Cube.IsIdle.equal (idle : c.IsIdle m)
    (hasX : (c.freeing m).Holds X) (hasY : (c.freeing m).Holds Y)
    (agree : ∀ P p q, ⟨P, p, q⟩ ≠ m → (X P p q ↔ Y P p q)) : Equal X p Y p := by
  have ge : ∀ {X Y}, (c.freeing m).Holds X → (c.freeing m).Holds Y →
      (∀ P p q, ⟨P, p, q⟩ ≠ m → (X P p q ↔ Y P p q)) → Ge X p Y p := by
    intro X Y hasX hasY agree
    refine wins_by_copying hasX hasY (fun p q move => ?_) (fun p q move => ?_) (.inl ⟨rfl, rfl⟩)
    · by_cases same : ⟨right, p, q⟩ = m
      · subst same; exact .inr (Cube.Sure.won idle)
      · exact .inl ((agree _ _ _ same).mp move)
    · by_cases same : ⟨left, p, q⟩ = m
      · subst same; exact .inr (Cube.Sure.won idle)
      · exact .inl ((agree _ _ _ same).mpr move)
  exact ⟨ge hasX hasY agree, ge hasY hasX fun P p q other => (agree P p q other).symm⟩

end Onside
