import Onside.CanonicalForm

/-! Claims 4 to 8. Throughout, `g` in `G` equals the position `s` of a canonical form. -/
namespace Onside
open Player

variable {β : Type} {G : Game} {S : Moves β} {g x : G.Position} {s y : β} {P : Player}

/-- If Right can always move on to a high position in `s − g`, Left must answer one in `s`. -/
theorem exists_answer (High : G.Position → Prop) (same : Equal G.move g S s)
    (start : ∃ x, G.move left g x ∧ High x)
    (again : ∀ x r, G.Reached left g x → High x → G.Reverses left g x r →
      ∃ x', G.move left r x' ∧ High x') :
    ∃ x y, G.Reached left g x ∧ High x ∧ S left s y ∧ Ge S y G.move x := by
  refine Classical.byContradiction fun none => ?_
  have loses : ∀ P b, Returns S G.move (Wins S G.move) s P b →
      (P = left → G.Reached left g b → ¬ High b) ∧
      (P = right → ∀ x, G.move left b x → G.Reached left g x → ¬ High x) := by
    intro P b returns
    induction returns with
    | inFirst y move ge => exact ⟨fun _ reached high => none ⟨_, y, reached, high, move, ge⟩, nofun⟩
    | inSecond r move ge ih =>
      refine ⟨fun _ reached high => ?_, nofun⟩
      have reverses := (reverses_iff (P := left)).mpr ⟨move, same.1.trans ge.wins⟩
      have ⟨x, move, high⟩ := again _ r reached high reverses
      exact ih.2 rfl x move (reached.bypass reverses move) high
    | wait _ _ ih => exact ⟨nofun, fun _ x move => (ih x move).1 rfl⟩
  have ⟨x, move, high⟩ := start
  exact (loses _ _ same.2.returns).2 rfl x move (.option move) high

/-- **Claims 4 and 6**. -/
theorem Game.Lasts.below_option (lasts : G.Lasts P g x) (same : Equal G.move g S s) :
    ∃ y, S P s y ∧ Good P S y G.move x := by
  obtain ⟨reached, irreversible | ⟨rfl, start, again⟩⟩ := lasts
  · refine (ahead_iff.mp (same.symm.good.trans_ahead reached.ahead)).resolve_right ?_
    exact fun ⟨r, move, good⟩ => irreversible ⟨r, reverses_iff.mpr ⟨move, same.good.trans good⟩⟩
  · have ⟨_, y, _, high, move, ge⟩ := exists_answer (G.AsGood left · x) same start again
    exact ⟨y, move, ge.trans (asGood_iff.mp high)⟩

/-- **Claim 5**. -/
theorem left_option_lasts (same : Equal G.move g S s) (canonical : CanonicalAt S s)
    (option : S left s y) : ∃ x, G.Lasts left g x ∧ Equal G.move x S y := by
  have hasHigh : ∀ b, Ge G.move g G.move b → Beats G.move b S y →
      ∃ x, G.move left b x ∧ Ge G.move x S y := fun b base beats =>
    (beats_iff.mp beats).resolve_right fun ⟨r, move, ge⟩ =>
      (canonical left y option).1 r move (same.2.trans (base.trans ge))
  have start := hasHigh g Equal.refl.1 ((ge_iff.mp same.1).2 y option)
  have again : ∀ x r, G.Reached left g x → Ge G.move x S y → G.Reverses left g x r →
      ∃ x', G.move left r x' ∧ Ge G.move x' S y := fun x r _ high reverses =>
    hasHigh r (reverses_iff.mp reverses).2 ((ge_iff.mp high).1 r reverses.1)
  have ⟨x, z, reached, high, move, ge⟩ := exists_answer (Ge G.move · S y) same start again
  have equal : Equal G.move x S y :=
    ⟨high, Wins.trans ((canonical left y option).2 z move (ge.trans high)) ge⟩
  have high_iff : ∀ p, G.AsGood left p x ↔ Ge G.move p S y := fun p =>
    asGood_iff.trans ⟨(Wins.trans · equal.1), (Wins.trans · equal.2)⟩
  refine ⟨x, ⟨reached, .inr ⟨rfl, ?_⟩⟩, equal⟩
  simp only [high_iff]
  exact ⟨start, again⟩

/-- **Claim 7**. -/
theorem right_option_lasts (same : Equal G.move g S s) (canonical : CanonicalAt S s)
    (option : S right s y) : ∃ x, G.Lasts right g x ∧ Equal G.move x S y := by
  have finds : ∀ P b, Returns S G.move (Wins S G.move) y P b →
      (P = left ∧ Ge G.move b G.move g ∧ (∀ x, G.move right b x → G.Reached right g x)) ∨
        P = right ∧ G.Reached right g b → ∃ x, G.Lasts right g x ∧ Ge S y G.move x := by
    intro P b returns
    induction returns with
    | inFirst r move ge =>
      rintro (⟨-, base, -⟩ | ⟨⟨⟩, -⟩)
      exact ((canonical right y option).1 r move (ge.trans (base.trans same.1))).elim
    | inSecond x move _ ih =>
      rintro (⟨-, -, reaches⟩ | ⟨⟨⟩, -⟩)
      exact ih (.inr ⟨rfl, reaches x move⟩)
    | @wait x inS inG ih =>
      rintro (⟨⟨⟩, -⟩ | ⟨-, reached⟩)
      by_cases reversible : ∃ r, G.Reverses right g x r
      · have ⟨r, reverses⟩ := reversible
        exact ih r reverses.1
          (.inl ⟨rfl, (reverses_iff.mp reverses).2, fun _ => reached.bypass reverses⟩)
      · exact ⟨x, ⟨reached, .inl reversible⟩, (Returns.wait inS inG).wins⟩
  have ⟨x, lasts, ge⟩ := finds _ _ ((ge_iff.mp same.2).1 y option).returns
    (.inl ⟨rfl, Equal.refl.1, fun _ => .option⟩)
  have ⟨z, move, le⟩ := lasts.below_option same
  exact ⟨x, lasts, Wins.trans le ((canonical right y option).2 z move (ge.trans le)), ge⟩

theorem option_lasts (same : Equal G.move g S s) (canonical : CanonicalAt S s) (option : S P s y) :
    ∃ x, G.Lasts P g x ∧ Equal G.move x S y := by
  cases P
  · exact left_option_lasts same canonical option
  · exact right_option_lasts same canonical option

/-- The best positions that last are the options of the canonical form. -/
theorem best_matches (same : Equal G.move g S s) (canonical : CanonicalAt S s) :
    Matches G.IsBest S (Equal G.move · S ·) g s := by
  constructor
  · rintro P x ⟨lasts, best⟩
    have ⟨y, option, above⟩ := lasts.below_option same
    have ⟨z, rival, equal⟩ := option_lasts same canonical option
    have unbeaten := asGood_iff.mp (best z rival (asGood_iff.mpr (equal.good.trans above)))
    exact ⟨y, option, (unbeaten.trans equal.good).antisymm above⟩
  · intro P y option
    have ⟨x, lasts, equal⟩ := option_lasts same canonical option
    refine ⟨x, ⟨lasts, fun z rival better => asGood_iff.mpr ?_⟩, equal⟩
    have ⟨w, move, above⟩ := rival.below_option same
    have unbeaten := (canonical P y option).2 w move
      (above.trans ((asGood_iff.mp better).trans equal.good))
    exact equal.good.trans (unbeaten.trans above)

/-- A game that copies a canonical stopper move for move is one too. -/
theorem canonical_of_matches {C : Game} (R : C.Position → β → Prop)
    (step : ∀ c s, R c s → Matches C.move S R c s) (start : R C.start s)
    (ends : ∀ P s, Ends S P s) (canonical : ∀ s, CanonicalAt S s) :
    IsStopper C ∧ IsCanonical C := by
  have related : ∀ c, C.Leads C.start c → ∃ s, R c s := by
    intro c leads
    induction leads with
    | here => exact ⟨s, start⟩
    | step _ move ih => exact ih.elim fun _ h => ((step _ _ h).1 _ _ move).imp fun _ => (·.2)
  have good : ∀ {P c d s t}, R c s → R d t → (C.AsGood P c d ↔ Good P S s S t) := by
    intro P c d s t hc hd
    have equal {c s} := equal_of_matches (a := c) (b := s) R fun c s h => .inr (step c s h)
    exact asGood_iff.trans (good_congr (equal hc) (equal hd))
  refine ⟨isStopper_iff.mpr fun c leads P => ?_, fun P c x leads move => ?_⟩
  · exact (related c leads).elim fun s => (ends P s).of_matches R step
  · have ⟨s, hc⟩ := related c leads
    have ⟨y, option, hx⟩ := (step c s hc).1 P x move
    refine ⟨fun ⟨r, reply, reverses⟩ => ?_, fun z move better => ?_⟩
    · have ⟨t, reply, hr⟩ := (step x y hx).1 _ r reply
      exact (canonical s P y option).1 t reply ((good hc hr).mp reverses)
    · have ⟨t, rival, hz⟩ := (step c s hc).1 P z move
      exact (good hx hz).mpr ((canonical s P y option).2 t rival ((good hz hx).mp better))

/-- **Claim 8**. -/
theorem candidate_is_canonical : CandidateIsCanonical := by
  rintro G fuse fuses ⟨T, stopper, equal⟩
  have ⟨S, simplified, ends, canonical⟩ := stopper.exists_canonical
  have start := (equiv_iff.mp equal).trans simplified
  have fuses : ∀ p, Equal G.move (fuse p) G.move p := fun p => equiv_iff.mp (fuses p)
  let R g s := Equal G.move g S s
  have step : ∀ g s, R g s → Matches (candidate G fuse).move S R g s := by
    intro g s same
    have ⟨forth, back⟩ := best_matches same (canonical s)
    constructor
    · rintro P _ ⟨x, best, rfl⟩
      exact (forth P x best).imp fun y h => ⟨h.1, (fuses x).trans h.2⟩
    · intro P y option
      have ⟨x, best, equal⟩ := back P y option
      exact ⟨fuse x, ⟨x, best, rfl⟩, (fuses x).trans equal⟩
  have copy := equal_of_matches R (fun g s h => .inr (step g s h)) start
  exact ⟨equiv_iff.mpr (start.trans copy.symm),
    canonical_of_matches (C := candidate G fuse) R step start ends canonical⟩

end Onside
