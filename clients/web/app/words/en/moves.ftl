## Making a move

table-your-turn = Your turn
table-confirm = Confirm
table-cancel = Cancel
table-done = Done
table-not-now = That is not possible just now.
table-here = { $action } here?
table-what-here = What here?
table-pick = { $action }: { $field ->
    [ship] choose the ship
    [from] choose which
    [to] choose where to
   *[other] choose a marked place
    }.
table-choose-cards = { $action }: choose { $count ->
    [one] { $count } card
   *[other] { $count } cards
    }
table-more-to-choose = { $count } more to choose
table-more = More { $name }
table-less = Less { $name }
table-nobody = Nobody
table-none = None
table-yes = Yes
table-no = No
table-holdings = { $cards ->
    [one] { $cards } card
   *[other] { $cards } cards
    }, { rules-points }
table-left = { $count } left
table-you-pay = You pay
table-you-give-up = You give up
table-points = Points

## Rows of tiles

table-your-rows = Your rows
table-to-hand = To hand
table-empty = empty
table-row-produces = produces { $goods }
table-row-completed = completed
table-row-spill = { $count } would not fit
    .short = { $count } over
