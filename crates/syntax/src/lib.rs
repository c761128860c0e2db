//! Internal to Ridotto: spans, faults, checked documents and expressions.
