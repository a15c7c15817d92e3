### Why a request is refused.

bad-request = The request is not valid: { $detail }
too-large = The request is too large. The limit is { $limit } bytes.
no-such-route = There is nothing at this address.
no-such-method = This address does not take that kind of request.
wrong-host-link = This is not the host link. "touchmove host-link" prints it.
internal = Something went wrong inside Touchmove: { $detail }
too-many-searches = The computer has too much to think about. Try again in a moment.
weights-not-loaded = A part of Touchmove has not arrived yet. Check that you are online, and try again.
