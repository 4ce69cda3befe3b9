import Onside.Difference
