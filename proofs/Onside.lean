import Onside.Candidate
import Onside.Stocks.Examples
