"""The keys of `request.META` under which an early step of a request leaves word for a later one."""

# The server's front could not take the body. `refuse_bad_bodies` answers with this refusal.
REFUSAL = "cardleague.refusal"
# These two become the fields of the same names in the request's `Actor`.
RESERVE_KEY = "cardleague.reserve_key"
CHECK_IF_MATCH = "cardleague.check_if_match"


# The processor time that a read has been charged before it began.
SECONDS_PAID = "cardleague.seconds_paid"
# Set if the read is not to be charged to its address.
IS_FREE = "cardleague.is_free"
# The `Actor` that a page's view was called with, for the parts that every page has.
BROWSER_ACTOR = "cardleague.browser_actor"
# Our own server's function that keeps a stream open. Another server has none.
HOLD_STREAM = "cardleague.hold_stream"
# The secrets of the links that a browser has just come to hold.
NEW_SECRETS = "cardleague.new_secrets"
