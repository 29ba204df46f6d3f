"""The kinds of number that a formula runs on. One formula gives the reference value and the device's error bound."""
