"""What may be published. Every command that writes for others goes through `publishable`."""

from replay.publish.gate import REFUSED, WHOLE_MATCH, Publication, publishable
from replay.publish.sieve import Held

__all__ = ["REFUSED", "WHOLE_MATCH", "Held", "Publication", "publishable"]
