"""How a run bears out its baseline: the entries that seem fixed, and those that name nothing."""

from collections import defaultdict

from conformance.run.baseline import Baseline, covers, label
from conformance.run.conditions import read_conditions
from conformance.run.features import features_of
from conformance.run.records import Header, KnownFailure, Result


class BaselineUse:
    def __init__(self, baseline: Baseline, header: Header) -> None:
        self.baseline, self.header = baseline, header
        self._passes: dict[KnownFailure, list[str]] = defaultdict(list)
        self._named: set[KnownFailure] = set()
        self._borne_out: set[KnownFailure] = set()
        self._unseen_features: dict[KnownFailure, set[str]] = {}

    def add(self, result: Result) -> None:
        for entry in self.baseline.matching(result.id):
            if entry.when and result.call:
                self._note_features(entry, result)
        for entry in self.baseline.naming(result):
            self._named.add(entry)
            if covers(entry, result):
                self._borne_out.add(entry)
                if entry.when:
                    self._passes.pop(entry, None)
            elif result.outcome == "pass" and not (entry.when and entry in self._borne_out):
                self._passes[entry].append(result.id)

    def _note_features(self, entry: KnownFailure, result: Result) -> None:
        if entry not in self._unseen_features:
            self._unseen_features[entry] = {condition.feature for condition in read_conditions(entry.when or "")}
        if self._unseen_features[entry]:
            self._unseen_features[entry] -= features_of(result).keys()

    @property
    def unexpected_passes(self) -> list[str]:
        """Conditions describe where a fault can show, so their passes are unexpected only if it shows nowhere."""
        return list(dict.fromkeys(case_id for ids in self._passes.values() for case_id in ids))

    @property
    def stale(self) -> list[str]:
        """A part of the suite cannot tell that an entry names nothing, unless it has a feature that no case has."""
        stale = []
        for entry in self.baseline.entries:
            if unknown := self._unseen_features.get(entry):
                stale.append(f"{label(entry)} (no case has {' or '.join(sorted(unknown))})")
            elif entry not in self._named and self.header.is_whole:
                stale.append(label(entry))
        return stale
