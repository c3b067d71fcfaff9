// For a solution with no `main` of its own. The driver runs and exits before any `main`.
[[gnu::weak]] int main() {}
