mod links;
mod messages;
mod rounds;
