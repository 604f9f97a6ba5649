mod contract;
mod graph;
mod lines_and_nim;
mod published;
