mod brute_force;
mod conditions;
