import Onside.Stocks.Complete

/-! The hypothesis of `stocks_are_complete` can be met, and in the way that the program meets it. -/
namespace Onside
open Player

/-- Left can undo Right's pass, if she surely has one of her own. -/
theorem pass_is_idle (c : Cube) (p : Nat) (hers : c.must ⟨left, p, p⟩) :
    c.IsIdle ⟨right, p, p⟩ := by
  refine Recurs.leftWins (G := ⟨_, (c.freeing ⟨right, p, p⟩).sureMoves, ⟨p, p, false⟩⟩)
    (first := left) (good := (·.movedFirst)) (W := fun P x => x = ⟨p, p, P = right⟩) ?_ rfl
  rintro (_ | _) _ rfl
  · exact .move ⟨p, p, true⟩ ⟨⟨⟨hers, nofun⟩, rfl⟩, nofun⟩ (fun _ => rfl) (absurd rfl)
  · refine .wait ?_ ?_ <;> exact fun _ move => (move.2 ⟨rfl, rfl, rfl⟩).elim

/-- An idle move stays idle as others are omitted, so the program may omit them all at once. -/
theorem Cube.IsIdle.without {c : Cube} {m} (idle : c.IsIdle m) (other : Move) :
    (c.without other).IsIdle m := by
  let wide := c.freeing m
  let narrow := (c.without other).freeing m
  have fewer : ∀ {x y}, narrow.sureMoves right x y → wide.sureMoves right x y := by
    rintro x ⟨_, _, _ | _⟩ ⟨⟨move, same⟩, goesOn⟩ <;> exact ⟨⟨move.1, same⟩, goesOn⟩
  have same : ∀ {x y}, wide.sureMoves left x y → narrow.sureMoves left x y := by
    rintro x ⟨_, _, _ | _⟩ move <;> exact move
  have sure : ∀ {p q}, wide.Sure left p q → narrow.Sure left p q := by
    intro p q sure
    have ⟨W, recurs, start⟩ := LeftWins.recurs (G := ⟨_, wide.sureMoves, ⟨p, q, false⟩⟩)
      (first := left) (good := (·.movedFirst)) sure
    refine Recurs.leftWins (G := ⟨_, narrow.sureMoves, ⟨p, q, false⟩⟩) (first := left)
      (good := (·.movedFirst)) (fun P x inW => ?_) start
    have forces := recurs P x inW
    clear inW
    induction forces with
    | move y move inW _ ih => exact .move y (same move) inW ih
    | wait inW _ ih =>
      exact .wait (fun y move => inW y (fewer move)) fun y move => ih y (fewer move)
  obtain ⟨_ | _, _, _⟩ := m <;> exact sure idle

theorem Done.of_same {stocks last k n} {c d : Cube} (done : Done stocks last k n c)
    (same : ∀ m, (c.must m ↔ d.must m) ∧ (c.may m ↔ d.may m)) : Done stocks last k n d := by
  obtain ⟨⟨_, _⟩, _, _⟩ := c, d
  cases funext fun m => propext (same m).1
  cases funext fun m => propext (same m).2
  exact done

/-- If every graph is kept as a stock, splitting to the end is done with every cube. -/
theorem swept_by_splitting (last : Prop) (n : Nat) : IsSwept (·.moves.Nodup) last n := by
  intro s once larger _
  have splits : ∀ (free : List Move) (g : Graph), g.size = n → g.moves.Nodup →
      (∀ m ∈ free, m.source < n ∧ m.target < n) →
      Done (·.moves.Nodup) last s.size n ⟨(· ∈ g.moves), fun m => m ∈ g.moves ∨ m ∈ free⟩ := by
    intro free
    induction free with
    | nil => exact fun g size once _ =>
      (Done.keep g size once (isStocked_self once)).of_same (by simp)
    | cons m rest ih =>
      intro g size once inside
      have ⟨first, others⟩ := List.forall_mem_cons.mp inside
      by_cases known : m ∈ g.moves ∨ m ∈ rest
      · exact (ih g size once others).of_same (by grind)
      let h : Graph := ⟨g.size, m :: g.moves, List.forall_mem_cons.mpr ⟨size ▸ first, g.inside⟩⟩
      exact .split _ m ((ih g size once others).of_same (by simp only [Cube.without]; grind))
        ((ih h size (by grind) others).of_same (by simp only [Cube.adding]; grind))
  let free : List Move := [left, right].flatMap fun P =>
    (List.range' s.size (n - s.size)).flatMap fun p => (List.range n).map (⟨P, p, ·⟩)
  have mem_free : ∀ m, m ∈ free ↔ s.size ≤ m.source ∧ m.source < n ∧ m.target < n := by
    rintro ⟨_ | _, p, q⟩ <;> simp [free, List.mem_range'_1] <;> omega
  exact (splits free ⟨n, s.moves, fun m mem => by have := s.inside m mem; omega⟩ rfl once
    fun m mem => ((mem_free m).mp mem).2).of_same (by simp [mem_free])

end Onside
