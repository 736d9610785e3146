mod attempts;
mod collecting;
mod golden;
mod marking;
mod support;
