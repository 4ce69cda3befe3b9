import Statement
