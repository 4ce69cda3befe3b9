import Onside.Plays

/-! Left has a winning strategy exactly where a fixed point says so. -/
namespace Onside
open Player

variable {α : Type}

/-- With this player to move, Left can force a win or a good position in `W`, in finite time. -/
inductive Forces (M : Moves α) (good : α → Prop) (W : Player → α → Prop) : Player → α → Prop
  | move {p} q : M left p q → (good q → W right q) → (¬ good q → Forces M good W right q) →
      Forces M good W left p
  | wait {p} : (∀ q, M right p q → good q → W left q) →
      (∀ q, M right p q → ¬ good q → Forces M good W left q) → Forces M good W right p

/-- From each state of `W`, Left can force a win or a return to `W` at a good position. -/
def Recurs (M : Moves α) (good : α → Prop) (W : Player → α → Prop) :=
  ∀ P p, W P p → Forces M good W P p

variable {G : Game} {first : Player} {good : G.Position → Prop}

/-- The states that a winning strategy meets recur, or Right could keep play from good ones. -/
theorem LeftWins.recurs (wins : LeftWins G first good) :
    ∃ W, Recurs G.move good W ∧ W first G.start := by
  obtain ⟨σ, wins⟩ := wins
  let W P p := ∃ play n, LeftFollows σ first play n ∧ turn first n = P ∧ play n = p
  refine ⟨W, ?_, fun _ => G.start, 0, ⟨⟨rfl, nofun⟩, nofun⟩, rfl, rfl⟩
  rintro _ _ ⟨play, n, follows, rfl, rfl⟩
  refine Classical.byContradiction fun stuck => ?_
  let I f m := LeftFollows σ first f m ∧ ¬ Forces G.move good W (turn first m) (f m) ∧
    (n < m → ¬ good (f m))
  have congr : ∀ f g m, (∀ i ≤ m, f i = g i) → I f m → I g m := fun f g m same h =>
    ⟨h.1.congr same, same m (Nat.le_refl m) ▸ h.2⟩
  have step : ∀ f m, I f m → ∃ q, I (extend f m q) (m + 1) := by
    rintro f m ⟨follows, stuck, -⟩
    refine Classical.byContradiction fun none => stuck ?_
    have next : ∀ q, G.move (turn first m) (f m) q → (turn first m = left → q = σ.pick f m) →
        W (turn first m).other q ∧ (¬ good q → Forces G.move good W (turn first m).other q) := by
      intro q move picked
      have longer := follows.extend move picked
      refine ⟨⟨_, _, longer, rfl, extend_new⟩, fun bad => Classical.byContradiction fun no => ?_⟩
      exact none ⟨q, longer, by rwa [extend_new], fun _ => by rwa [extend_new]⟩
    cases mover : turn first m <;> rw [mover] at next
    · have legal := (wins f).1 m follows mover
      have ⟨inW, forces⟩ := next _ legal fun _ => rfl
      exact .move _ legal (fun _ => inW) forces
    · exact .wait (fun q move _ => (next q move nofun).1) fun q move => (next q move nofun).2
  obtain ⟨endless, keeps⟩ := exists_endless I congr step ⟨follows, stuck, by omega⟩
  obtain ⟨later, after, isGood⟩ := (wins endless).2 (fun k => (keeps k).1.shorter (by omega)) n
  obtain ⟨k, rfl⟩ := Nat.exists_eq_add_of_le (Nat.le_of_lt after)
  exact (keeps k).2.2 after isGood

/-- What Left means to do until the next good position: her move, and her plan after each move. -/
inductive Plan (α : Type)
  | none
  | some (pick : α) (after : α → Plan α)

def Plan.pick (otherwise : α) : Plan α → α | .none => otherwise | .some q _ => q
def Plan.after (q : α) : Plan α → Plan α | .none => .none | .some _ after => after q

/-- A plan that does what `Forces` promises. -/
def Plan.Works (M : Moves α) (good : α → Prop) (W : Player → α → Prop) :
    Plan α → Player → α → Prop
  | .none, _, _ => False
  | .some pick after, P, p => (P = left → M left p pick) ∧ ∀ q, M P p q → (P = left → q = pick) →
      (good q → W P.other q) ∧ (¬ good q → (after q).Works M good W P.other q)

theorem exists_plans {I : Type} {need : I → Prop} {works : I → Plan α → Prop}
    (h : ∀ i, need i → ∃ plan, works i plan) :
    ∃ plan : I → Plan α, ∀ i, need i → works i (plan i) :=
  Classical.axiomOfChoice (r := fun i plan => need i → works i plan) fun i =>
    Classical.byCases (fun needed => (h i needed).imp fun _ ok _ => ok)
      fun needless => ⟨.none, fun needed => absurd needed needless⟩

theorem Forces.exists_plan {M : Moves α} {good W P p} (h : Forces M good W P p) :
    ∃ plan : Plan α, plan.Works M good W P p := by
  induction h with
  | move q move inW _ ih =>
    obtain ⟨after, works⟩ := exists_plans (I := Unit) fun _ => ih
    exact ⟨.some q fun _ => after (), fun _ => move,
      fun r _ picked => picked rfl ▸ ⟨inW, works ()⟩⟩
  | @wait p inW _ ih =>
    obtain ⟨after, works⟩ := exists_plans fun q (h : M right p q ∧ ¬ good q) => ih q h.1 h.2
    exact ⟨.some p after, nofun, fun q move _ => ⟨inW q move, fun bad => works q ⟨move, bad⟩⟩⟩

/-- No plan can be followed for ever. -/
theorem Plan.ends (plan : Nat → Plan α) (play : Nat → α) (n : Nat)
    (follows : ∀ m ≥ n, plan m ≠ .none ∧ plan (m + 1) = (plan m).after (play (m + 1))) : False := by
  generalize now : plan n = current
  induction current generalizing n with
  | none => exact (follows n (Nat.le_refl n)).1 now
  | some _ after ih =>
    refine ih (play (n + 1)) (n + 1) (fun m hm => follows m (by omega)) ?_
    rw [(follows n (Nat.le_refl n)).2, now]; rfl

open Classical in
/-- Left's plan after these positions, the latest first. She makes a fresh one at each good one. -/
noncomputable def planAfter (good : α → Prop) (fresh : Nat → α → Plan α) : List α → Plan α
  | [] => .none
  | q :: past =>
    if past = [] ∨ good q then fresh past.length q else (planAfter good fresh past).after q

theorem Recurs.leftWins {W} (recurs : Recurs G.move good W) (start : W first G.start) :
    LeftWins G first good := by
  obtain ⟨fresh, works⟩ := exists_plans fun (state : Nat × G.Position) inW =>
    (recurs (turn first state.1) state.2 inW).exists_plan
  let σ : Strategy G := fun past =>
    (planAfter good (fun n q => fresh (n, q)) past.reverse).pick G.start
  refine ⟨σ, fun play => ?_⟩
  let plan n := planAfter good (fun n q => fresh (n, q)) ((List.range (n + 1)).map play).reverse
  have picks : ∀ n, σ.pick play n = (plan n).pick G.start := fun _ => rfl
  have atStart : plan 0 = fresh (0, play 0) := by simp [plan, planAfter]
  have atGood : ∀ n, good (play (n + 1)) → plan (n + 1) = fresh (n + 1, play (n + 1)) := by
    intro n isGood; simp [plan, List.range_succ (n := n + 1), planAfter, isGood]
  have atBad : ∀ n, ¬ good (play (n + 1)) → plan (n + 1) = (plan n).after (play (n + 1)) := by
    intro n bad; simp [plan, List.range_succ (n := n + 1), planAfter, bad]
  have sound : ∀ n, LeftFollows σ first play n →
      (plan n).Works G.move good W (turn first n) (play n) := by
    intro n follows
    induction n with
    | zero => exact atStart ▸ works (0, play 0) (follows.1.1 ▸ start)
    | succ n ih =>
      have before := ih (follows.shorter (by omega))
      have picked := picks n ▸ follows.2 n (by omega)
      cases now : plan n <;> rw [now] at before picked
      · exact before.elim
      have next := before.2 _ (follows.1.2 n (by omega)) picked
      by_cases isGood : good (play (n + 1))
      · exact atGood n isGood ▸ works (n + 1, _) (next.1 isGood)
      · rw [atBad n isGood, now]; exact next.2 isGood
  refine ⟨fun n follows hers => ?_, fun follows n => Classical.byContradiction fun never => ?_⟩
  · have works := sound n follows
    rw [picks]
    cases now : plan n <;> rw [now] at works
    · exact works.elim
    · exact works.1 hers
  · refine Plan.ends plan play n fun m hm => ⟨fun none => ?_, atBad m fun isGood => ?_⟩
    · exact (none ▸ sound m (follows m) : Plan.none.Works ..)
    · exact never ⟨m + 1, by omega, isGood⟩

end Onside
