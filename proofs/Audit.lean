import Lean
import Onside

/-! Fails if anything in the library rests on an axiom other than Lean's usual three. `sorry` and
`native_decide` show up as such axioms. -/
open Lean

run_cmd do
  let environment ← getEnv
  let allowed := [``propext, ``Classical.choice, ``Quot.sound]
  let mut audited : Nat := 0
  for module in environment.header.moduleNames, data in environment.header.moduleData do
    if module.getRoot ∈ [`Statement, `Onside] then
      for name in data.constNames do
        audited := audited + 1
        for used in ← collectAxioms name do
          if used ∉ allowed then throwError "{name} rests on the axiom {used}"
  logInfo m!"{audited} declarations rest on no axiom but {allowed}"
