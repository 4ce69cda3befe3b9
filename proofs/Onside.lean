import Onside.Counterexamples
import Onside.Stocks.Examples
