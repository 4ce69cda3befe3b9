import Onside.Book
import Onside.Candidate
import Onside.Counterexamples
import Onside.Stocks.Complete
import Onside.Stocks.Examples

/-! Each statement of `Statement.lean`, and the theorem that proves it. -/
namespace Onside

example : CandidateIsCanonical := candidate_is_canonical
example : NotFiniteSides := not_finite_sides
example : NotStability := not_stability
example : SixPositionsSuffice := six_positions_suffice
example : StocksAreComplete := stocks_are_complete
example : BookFacts := book_facts

end Onside
