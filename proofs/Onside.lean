import Onside.Certificates.NoStopperForm
import Onside.Certificates.Sums
import Onside.Stocks.Examples
