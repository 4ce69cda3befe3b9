import Onside.Candidate
import Onside.Certificates.Comparison

/-! A certificate that an onside equals no finite stopper: its candidate is not as great. -/
namespace Onside
open Player

structure CandidateCertificate where
  /-- The graph beside itself. -/
  order : Packed
  /-- The positions reached, each before those through which it was reached. -/
  reached : Rows
  /-- The best positions that last. -/
  best : Rows
  /-- The candidate beside the graph. -/
  verdicts : Packed

namespace CandidateCertificate
variable (c : CandidateCertificate) (A : Table) (P : Player) (g : Nat)

def asGood (x y : Nat) : Bool :=
  match P with | left => isWon A c.order right x y | right => isWon A c.order right y x

/-- The replies that reverse `x`. -/
def replies (x : Nat) : List Nat := (A.options P.other x).filter (c.asGood A P g)

def areReached : List Nat → Bool
  | [] => true
  | y :: earlier => areReached earlier &&
    (y ∈ A.options P g ∨ ∃ x ∈ earlier, ∃ r ∈ c.replies A P g x, y ∈ A.options P r)

abbrev ListsReached := c.areReached A P g (c.reached.get P g) ∧
  (∀ x ∈ A.options P g, x ∈ c.reached.get P g) ∧
  ∀ x ∈ c.reached.get P g, ∀ r ∈ c.replies A P g x, ∀ y ∈ A.options P r, y ∈ c.reached.get P g

def lasts (x : Nat) : Bool :=
  let hasHighOption b := (A.options left b).any (c.asGood A left · x)
  (c.replies A P g x).isEmpty || P = left && hasHighOption g &&
    (c.reached.get P g).all fun y => !c.asGood A left y x || (c.replies A P g y).all hasHighOption

def bestLasting : List Nat :=
  let lasting := (c.reached.get P g).filter (c.lasts A P g)
  lasting.filter fun x => lasting.all fun y => !c.asGood A P y x || c.asGood A P x y

def table : Table :=
  { A with options := fun P g => (c.best.get P g).filter (· < A.size)
           closed := fun _ mem => of_decide_eq_true (List.mem_filter.mp mem).2 }

abbrev Denies := Compares A A c.order ∧ ShowsNotAtLeast (c.table A) A c.verdicts ∧
  ∀ P, ∀ g ∈ List.range A.size, c.ListsReached A P g ∧ c.best.get P g = c.bestLasting A P g

variable {c A P g} {x y : Nat}

theorem reached_inside (hg : g < A.size) (reached : A.game.Reached P g x) : x < A.size :=
  reached.rec (motive := fun (x : Nat) _ => x < A.size) (A.closed hg)
    fun _ reverses move ih => A.closed (A.closed ih reverses.1) move

variable (order : Compares A A c.order) (hg : g < A.size)
include order

theorem asGood_iff (hx : x < A.size) (hy : y < A.size) :
    c.asGood A P x y ↔ A.game.AsGood P x y := by
  refine Iff.trans ?_ (Onside.asGood_iff (G := A.game)).symm
  cases P
  · exact (order.wins_iff hx hy).symm
  · exact (order.wins_iff hy hx).symm

include hg

theorem mem_replies {r : Nat} (reached : A.game.Reached P g x) :
    r ∈ c.replies A P g x ↔ A.game.Reverses P g x r :=
  List.mem_filter.trans <| and_congr_right fun move =>
    asGood_iff order hg (A.closed (reached_inside hg reached) move)

theorem areReached_sound {list} (h : c.areReached A P g list) :
    ∀ x ∈ list, A.game.Reached P g x := by
  induction list with
  | nil => nofun
  | cons y earlier ih =>
    simp only [areReached, Bool.and_eq_true, decide_eq_true_eq] at h
    refine List.forall_mem_cons.mpr ⟨h.2.elim (.option (G := A.game)) ?_, ih h.1⟩
    exact fun ⟨x, mem, r, reply, move⟩ =>
      (ih h.1 x mem).bypass ((mem_replies order hg (ih h.1 x mem)).mp reply) move

variable (listed : c.ListsReached A P g)
include listed

theorem mem_reached : x ∈ c.reached.get P g ↔ A.game.Reached P g x :=
  ⟨areReached_sound order hg listed.1 x, fun reached =>
    reached.rec (motive := fun (x : Nat) _ => x ∈ c.reached.get P g) (listed.2.1 _)
      fun reached reverses move ih =>
        listed.2.2 _ ih _ ((mem_replies order hg reached).mpr reverses) _ move⟩

theorem mem_lasting : x ∈ (c.reached.get P g).filter (c.lasts A P g) ↔ A.game.Lasts P g x := by
  refine List.mem_filter.trans ((and_congr_left' (mem_reached order hg listed)).trans ?_)
  refine and_congr_right fun reached => ?_
  have hx := reached_inside hg reached
  have high : ∀ {b}, b < A.size → ((A.options left b).any (c.asGood A left · x) ↔
      ∃ y, A.game.move left b y ∧ A.game.AsGood left y x) := fun hb =>
    List.any_eq_true.trans (exists_congr fun y => and_congr_right fun move =>
      asGood_iff order (A.closed hb move) hx)
  simp only [lasts, Bool.or_eq_true, Bool.and_eq_true, decide_eq_true_eq, and_assoc,
    List.isEmpty_iff, List.eq_nil_iff_forall_not_mem, List.all_eq_true, Bool.not_eq_true',
    ← Bool.not_eq_true, ← Decidable.imp_iff_not_or]
  refine or_congr ((forall_congr' fun r => not_congr (mem_replies order hg reached)).trans
    not_exists.symm) (and_congr_right ?_)
  rintro rfl
  refine and_congr (high hg) (forall_congr' fun y => ?_)
  rw [mem_reached order hg listed]
  constructor
  · intro all r reached above reverses
    have hy := reached_inside hg reached
    exact (high (A.closed hy reverses.1)).mp (all reached ((asGood_iff order hy hx).mpr above) r
      ((mem_replies order hg reached).mpr reverses))
  · intro all reached above r reply
    have hy := reached_inside hg reached
    have reverses := (mem_replies order hg reached).mp reply
    exact (high (A.closed hy reverses.1)).mpr
      (all r reached ((asGood_iff order hy hx).mp above) reverses)

theorem mem_bestLasting : x ∈ c.bestLasting A P g ↔ A.game.IsBest P g x := by
  refine List.mem_filter.trans ((and_congr_left' (mem_lasting order hg listed)).trans ?_)
  refine and_congr_right fun lasts => List.all_eq_true.trans (forall_congr' fun y => ?_)
  refine (imp_congr_left (mem_lasting order hg listed)).trans (imp_congr_right fun rival => ?_)
  have ⟨hx, hy⟩ := And.intro (reached_inside hg lasts.1) (reached_inside hg rival.1)
  refine Iff.trans ?_ (imp_congr (asGood_iff order hy hx) (asGood_iff order hx hy))
  cases c.asGood A P y x <;> simp

omit order hg listed in
theorem denies (h : c.Denies A) : ¬ HasStopperForm A.game := by
  intro form
  obtain ⟨order, less, rows⟩ := h
  have same := (candidate_is_canonical A.game id (fun _ => Game.equiv_refl _) form).1
  have copy : Equal (c.table A).move 0 (candidate A.game id).move (0 : Nat) := by
    refine equal_image (α := Nat) (B := (candidate A.game id).move) id (· < A.size)
      (fun g hg => ?_) A.nonempty
    have best : ∀ {P x}, x ∈ c.best.get P g ↔ A.game.IsBest P g x := fun {P x} =>
      have ⟨listed, best⟩ := rows P g (List.mem_range.mpr hg)
      best ▸ mem_bestLasting order hg listed
    constructor
    · exact fun P x move =>
        ⟨x, ⟨x, best.mp (List.mem_filter.mp move).1, rfl⟩, (c.table A).closed hg move, rfl⟩
    · rintro P x ⟨(y : Nat), isBest, same⟩
      obtain rfl : y = x := same.symm
      have hx := reached_inside hg isBest.1.1
      exact ⟨y, List.mem_filter.mpr ⟨best.mpr isBest, decide_eq_true hx⟩, hx, rfl⟩
  exact less.sound (atLeast_iff.mpr (copy.1.trans (atLeast_iff.mp same.2)))

end CandidateCertificate
end Onside
