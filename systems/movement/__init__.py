"""Getting about: speed, walking, jumping, falling and being forced."""
