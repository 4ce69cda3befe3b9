import Onside.Candidate
