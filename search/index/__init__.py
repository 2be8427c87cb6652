"""The index of a scene set: a local cache of its signatures, with FAISS indexes of their sketches."""
