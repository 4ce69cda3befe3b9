import Onside.CanonicalForm

/-! Claim 10: a position at which one player has no move equals an integer, `on` or `off`. -/
namespace Onside
open Player

variable {α : Type} {A : Moves α} {x : α} {P : Player} {all : List α}

/-- The integers. At `n`, the player has `n` spare moves. -/
def spare (P : Player) : Moves Nat := fun Q p q => Q = P ∧ p = q + 1
/-- `on` for Left, and `off` for Right. -/
def passing (P : Player) : Moves Unit := fun Q _ _ => Q = P

theorem spare_canonical (n) : CanonicalAt (spare P) n := by
  rintro _ y ⟨rfl, rfl⟩
  exact ⟨fun _ reply => (other_ne _ reply.1).elim,
    fun z move _ => Nat.succ.inj move.2 ▸ Good.refl⟩

theorem spare_succ_good (n) : Good P (spare P) (n + 1) (spare P) n := by
  induction n <;> refine good_iff.mpr ⟨fun _ move => (other_ne _ move.1).elim, fun m move => ?_⟩
  · cases move.2
  · next n ih => exact ahead_iff.mpr (.inl ⟨n + 1, ⟨rfl, rfl⟩, Nat.succ.inj move.2 ▸ ih⟩)

/-- Some integer is so large that each position that is as good as it is as good as them all. -/
theorem exists_large (A : Moves α) (P : Player) (all : List α) :
    ∃ large, ∀ q ∈ all, Good P A q (spare P) large → ∀ n, Good P A q (spare P) n := by
  have down : ∀ {q n} d, Good P A q (spare P) (n + d) → Good P A q (spare P) n := by
    intro q n d good
    induction d with
    | zero => exact good
    | succ d ih => exact ih (good.trans (spare_succ_good _))
  induction all with
  | nil => exact ⟨0, nofun⟩
  | cons q rest ih =>
    obtain ⟨large, ih⟩ := ih
    by_cases top : ∀ n, Good P A q (spare P) n
    · exact ⟨large, List.forall_mem_cons.mpr ⟨fun _ => top, ih⟩⟩
    · have ⟨n, fails⟩ := Classical.not_forall.mp top
      refine ⟨n + large, List.forall_mem_cons.mpr ⟨fun good => (fails (down _ good)).elim, ?_⟩⟩
      exact fun r mem good => ih r mem (down n (Nat.add_comm .. ▸ good))

/-- Left wins against anything if she can always move in her own game. -/
theorem ge_of_moving {β} {B : Moves β} {b} (mobile : α → Prop)
    (closed : ∀ P p q, mobile p → A P p q → mobile q) (moves : ∀ p, mobile p → ∃ q, A left p q)
    (h : mobile x) : Ge A x B b := by
  refine ⟨fun _ p _ => mobile p, fun P p _ h => ?_, h⟩
  have ⟨q, move⟩ := moves p h
  cases P
  · exact .inFirst q move (closed _ _ _ h move)
  · exact .wait (fun _ => closed _ _ _ h) fun _ _ => .inFirst q move (closed _ _ _ h move)

theorem passing_good : Good P (passing P) () A x := by
  cases P
  · exact ge_of_moving (fun _ => True) (fun _ _ _ _ _ => trivial) (fun _ _ => ⟨(), rfl⟩) trivial
  · have second : ∀ p, Returns A (passing right) (fun _ _ _ => True) p right () :=
      fun _ => .wait (fun _ _ => trivial) nofun
    exact ⟨fun _ _ _ => True,
      fun | left, p, _, _ => .inSecond () rfl (second p) | right, p, _, _ => second p, trivial⟩

theorem ge_on (listed : ∀ P p q, A P p q → q ∈ all) (top : ∀ n, Ge A x (spare left) n) :
    Ge A x (passing left) () := by
  have ⟨large, enough⟩ := exists_large A left all
  let W P q (_ : Unit) := ∀ n, Wins A (spare left) P q n
  have first : ∀ q, W left q () → Returns A (passing left) W q left () := by
    intro q beats
    rcases beats_iff.mp (beats large) with ⟨r, move, ge⟩ | ⟨_, ⟨⟨⟩, -⟩, -⟩
    exact .inFirst r move (enough r (listed _ _ _ move) ge)
  refine ⟨W, fun P q _ inW => ?_, top⟩
  cases P
  · exact first q inW
  · exact .wait (fun r move n => (ge_iff.mp (inW n)).1 r move)
      fun _ _ => first q fun n => (ge_iff.mp (inW (n + 1))).2 n ⟨rfl, rfl⟩

/-- After each of Right's passes, Left starts afresh against one large integer. -/
theorem off_ge (listed : ∀ P p q, A P p q → q ∈ all) (bottom : ∀ n, Ge (spare right) n A x) :
    Ge (passing right) () A x := by
  have ⟨large, enough⟩ := exists_large A right (x :: all)
  let W P (_ : Unit) q := q ∈ x :: all ∧ ∀ n, Wins (spare right) A P n q
  refine ⟨W, fun P _ q inW => ?_, .head _, bottom⟩
  obtain ⟨mem, wins⟩ := inW
  have returns := (wins large).returns
  clear wins
  induction returns with
  | inFirst _ move => cases move.1
  | inSecond r move _ ih => exact .inSecond r move (ih (.tail _ (listed _ _ _ move)))
  | @wait q inFirst inSecond ih =>
    have low := enough q mem (Returns.wait inFirst inSecond).wins
    exact .wait (fun _ _ => ⟨mem, fun n => (ge_iff.mp (low (n + 1))).1 n ⟨rfl, rfl⟩⟩)
      fun r move => ih r move (.tail _ (listed _ _ _ move))

/-- **Claim 10**. -/
theorem equal_of_one_sided (listed : ∀ P p q, A P p q → q ∈ all) (stuck : ∀ q, ¬ A P.other x q) :
    (∃ n, Equal A x (spare P) n) ∨ Equal A x (passing P) () := by
  refine Classical.or_iff_not_imp_left.mpr fun noInteger => Good.antisymm ?_ passing_good
  have top : ∀ n, Good P A x (spare P) n := by
    intro n
    induction n <;> refine good_iff.mpr ⟨fun q move => (stuck q move).elim, fun m move => ?_⟩
    · cases move.2
    · next n ih =>
      exact Nat.succ.inj move.2 ▸ ahead_of_not_good fun le => noInteger ⟨n, ih.antisymm le⟩
  cases P
  · exact ge_on listed top
  · exact off_ge listed top

end Onside
