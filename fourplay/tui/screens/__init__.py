"""The screens, which serve every game alike."""
