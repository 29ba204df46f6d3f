"""Finding the aclnn calls in someone's code, and looking each up."""
